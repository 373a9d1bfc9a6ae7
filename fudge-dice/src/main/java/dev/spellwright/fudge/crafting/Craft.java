package dev.spellwright.fudge.crafting;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Result;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.Trait;
import org.immutables.value.Value;

/**
 * Begins or carries on crafting a spell, without releasing it (F5, F8). It costs nothing. Running out of turns is a
 * failure that keeps the progress.
 */
@Value.Immutable
public abstract sealed class Craft implements FudgeAction<Result>, SpellAction<FudgeScene, Result>
        permits ImmutableCraft {
    Craft() {}

    /** Crafts to the end, for up to 100 rounds. */
    public static Craft of(String caster, String spell) {
        return ImmutableCraft.create(caster, spell, 0, Pace.TO_THE_END, Task.USUAL_TURNS, Adjustments.NONE);
    }

    /** The caster's name. */
    @Override
    public abstract String caster();

    /** The spell's name. */
    @Override
    public abstract String spell();

    /** The host's modifier to each roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** Whether to roll one round or all. */
    public abstract Pace pace();

    // Not named turns, whose generated copy method would keep the pace.
    abstract int limit();

    /** The most rounds to spend when run to the end, from 1 to 100,000. */
    public final int turns() {
        return limit();
    }

    /** Named modifiers to each roll, and changes to the power that must be in hand to begin. */
    @Override
    public abstract Adjustments adjustments();

    @Override
    public abstract Craft withAdjustments(Adjustments adjustments);

    @Override
    public final Craft withModifier(String name, int amount) {
        return withAdjustments(adjustments().withModifier(name, amount));
    }

    @Override
    public final Craft withCostChange(String name, int amount) {
        return withAdjustments(adjustments().withCostChange(name, amount));
    }

    /** This action for one round only. */
    public final Craft oneTurn() {
        return withPace(Pace.ONE_TURN);
    }

    /** This action, run to the end with another limit on rounds. */
    public final Craft withTurns(int turns) {
        return withPace(Pace.TO_THE_END).withLimit(turns);
    }

    /** This action at another pace. */
    public abstract Craft withPace(Pace pace);

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Craft withModifier(int modifier);

    abstract Craft withLimit(int limit);

    @Value.Check
    void check() {
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
        Require.range("turns", turns(), 1, Task.MAX_TURNS);
    }

    @Override
    public final String describe() {
        return caster() + " crafts " + spell();
    }
}
