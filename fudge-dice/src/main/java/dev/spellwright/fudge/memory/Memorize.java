package dev.spellwright.fudge.memory;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.Trait;
import org.immutables.value.Value;

/**
 * Begins or carries on memorizing a spell, at one roll a day (F9 to F11). It costs nothing. Running out of turns is a
 * failure that keeps the progress. A spell whose device is lost can be memorized again on another.
 */
@Value.Immutable
public abstract sealed class Memorize implements FudgeAction<Result> permits ImmutableMemorize {
    Memorize() {}

    /** Memorizes to the end, for up to 100 days. */
    public static Memorize of(String caster, String spell, String device) {
        return ImmutableMemorize.create(caster, spell, device, 0, Pace.TO_THE_END, Task.USUAL_TURNS);
    }

    /** The caster's name. */
    public abstract String caster();

    /** The spell's name. */
    public abstract String spell();

    /** The kind of object that it will hang on, such as "pebble". */
    public abstract String device();

    /** The host's modifier to each roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** Whether to roll one day or all. */
    public abstract Pace pace();

    // Not named turns, whose generated copy method would keep the pace.
    abstract int limit();

    /** The most days to spend when run to the end, from 1 to 100,000. */
    public final int turns() {
        return limit();
    }

    /** This action for one day only. */
    public final Memorize oneTurn() {
        return withPace(Pace.ONE_TURN);
    }

    /** This action, run to the end with another limit on days. */
    public final Memorize withTurns(int turns) {
        return withPace(Pace.TO_THE_END).withLimit(turns);
    }

    /** This action at another pace. */
    public abstract Memorize withPace(Pace pace);

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Memorize withModifier(int modifier);

    abstract Memorize withLimit(int limit);

    @Value.Check
    void check() {
        Require.name("device", device());
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
        Require.range("turns", turns(), 1, Task.MAX_TURNS);
    }

    @Override
    public final String describe() {
        return caster() + " memorizes " + spell() + " with the " + device();
    }
}
