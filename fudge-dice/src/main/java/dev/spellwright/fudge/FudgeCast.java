package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * Casts a spell (F6 to F8, F12): releases it if it is crafted, or else casts it from memory, or else crafts it first.
 * Dice fall in the order crafting, release, resistance, each counterspell, Willpower, and stop once the cast is decided.
 */
@Value.Immutable
public abstract sealed class FudgeCast implements FudgeAction<CastResult>, SpellAction<FudgeScene, CastResult>
        permits ImmutableFudgeCast {
    FudgeCast() {}

    /** When a good release takes effect (F15). */
    public enum Timing {
        /** As soon as the declared counterspells have failed. */
        AT_ONCE,
        /** When the host plays {@link CloseCast}, unless a {@link Counterspell} succeeds first. */
        HELD_OPEN
    }

    /** A cast with no target, modifier or counterspell, which crafts for up to 100 rounds and takes effect at once. */
    public static FudgeCast of(String caster, String spell) {
        return of(Cast.of(caster, spell));
    }

    /** The Fudge form of a system-neutral cast, whose target is willing. */
    public static FudgeCast of(Cast cast) {
        return ImmutableFudgeCast.create(
                cast.caster(),
                cast.spell(),
                cast.target(),
                Option.none(),
                0,
                Task.USUAL_TURNS,
                List.empty(),
                Timing.AT_ONCE,
                cast.adjustments());
    }

    /** The caster's name. */
    @Override
    public abstract String caster();

    /** The spell's name. */
    @Override
    public abstract String spell();

    /** Whom or what it is aimed at, who need not be in the scene. */
    @Override
    public abstract Option<String> target();

    /** What an unwilling target resists with. */
    public abstract Option<Trait> resistance();

    /** The host's modifier to the caster's crafting and release, from -1,000 to 1,000. */
    public abstract int modifier();

    /** The most rounds to spend crafting, from 1 to 100,000. */
    public abstract int turns();

    /** The counterspells declared in advance, which are tried in order. */
    public abstract Seq<Counterspell> counters();

    /** Whether others may still counter after seeing the release. */
    public abstract Timing timing();

    /** Named modifiers to the crafting and the release, and changes to the power that is needed and paid. */
    @Override
    public abstract Adjustments adjustments();

    @Override
    public abstract FudgeCast withAdjustments(Adjustments adjustments);

    @Override
    public final FudgeCast withModifier(String name, int amount) {
        return withAdjustments(adjustments().withModifier(name, amount));
    }

    @Override
    public final FudgeCast withCostChange(String name, int amount) {
        return withAdjustments(adjustments().withCostChange(name, amount));
    }

    /** This cast, aimed at a willing target or a thing. */
    public final FudgeCast at(String target) {
        return withResistance(Option.none()).withTarget(Option.some(requireNonNull(target, "target")));
    }

    /** This cast, aimed at an unwilling target. */
    public final FudgeCast against(String target, Trait resistance) {
        return at(target).withResistance(resistance);
    }

    /** This cast, resisted by the target that it already has. */
    public final FudgeCast withResistance(Trait resistance) {
        return withResistance(Option.some(requireNonNull(resistance, "resistance")));
    }

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract FudgeCast withModifier(int modifier);

    /** This cast with another limit on the rounds spent crafting. */
    public abstract FudgeCast withTurns(int turns);

    /** This cast with one more declared counterspell. */
    public final FudgeCast withCounter(Counterspell counter) {
        return withCounters(Vector.ofAll(counters()).append(requireNonNull(counter, "counter")));
    }

    /** This cast, held open after a good release so that others can decide whether to counter it. */
    public final FudgeCast heldOpen() {
        return withTiming(Timing.HELD_OPEN);
    }

    /** This cast, held open or not. */
    public abstract FudgeCast withTiming(Timing timing);

    abstract FudgeCast withTarget(Option<String> target);

    abstract FudgeCast withResistance(Option<Trait> resistance);

    abstract FudgeCast withCounters(Seq<Counterspell> counters);

    @Value.Check
    void check() {
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
        Require.range("turns", turns(), 1, Task.MAX_TURNS);
        if (resistance().isDefined() && target().isEmpty()) {
            throw new InvalidValueException("resistance", "needs a target");
        }
    }
}
