package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.internal.Casting;
import dev.spellwright.fudge.internal.Limits;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Casts a spell (F6 to F8, F12): releases it if it is crafted, or else casts it from memory, or else crafts it first.
 * Dice fall in the order crafting, release, resistance, each counterspell, Willpower, and stop once the cast is decided.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param target whom or what it is aimed at, who need not be in the scene
 * @param resistance what an unwilling target resists with
 * @param modifier the host's modifier to the caster's crafting and release, from -1,000 to 1,000
 * @param turns the most rounds to spend crafting, from 1 to 100,000
 * @param counters the counterspells declared in advance, which are tried in order
 * @param timing whether others may still counter after seeing the release
 */
public record FudgeCast(
        String caster,
        String spell,
        Option<String> target,
        Option<Trait> resistance,
        int modifier,
        int turns,
        Seq<Counterspell> counters,
        Timing timing)
        implements FudgeAction<CastResult> {
    /** When a good release takes effect (F15). */
    public enum Timing {
        /** As soon as the declared counterspells have failed. */
        AT_ONCE,
        /** When the host plays {@link CloseCast}, unless a {@link Counterspell} succeeds first. */
        HELD_OPEN
    }

    /** Checks the ranges. */
    public FudgeCast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
        requireNonNull(counters, "counters");
        requireNonNull(timing, "timing");
        Limits.modifier(modifier);
        Limits.turns(turns);
        if (requireNonNull(resistance, "resistance").isDefined() && target.isEmpty()) {
            throw new InvalidValueException("resistance", "needs a target");
        }
    }

    /** A cast with no target, modifier or counterspell, which crafts for up to 100 rounds and takes effect at once. */
    public static FudgeCast of(String caster, String spell) {
        return of(Cast.of(caster, spell));
    }

    /** The Fudge form of a system-neutral cast, whose target is willing. */
    public static FudgeCast of(Cast cast) {
        return new FudgeCast(
                cast.caster(),
                cast.spell(),
                cast.target(),
                Option.none(),
                0,
                Limits.USUAL_TURNS,
                List.empty(),
                Timing.AT_ONCE);
    }

    /** This cast, aimed at a willing target or a thing. */
    public FudgeCast at(String target) {
        return aimed(target, Option.none());
    }

    /** This cast, aimed at an unwilling target. */
    public FudgeCast against(String target, Trait resistance) {
        return aimed(target, Option.some(requireNonNull(resistance, "resistance")));
    }

    private FudgeCast aimed(String target, Option<Trait> resistance) {
        Option<String> aim = Option.some(requireNonNull(target, "target"));
        return new FudgeCast(caster, spell, aim, resistance, modifier, turns, counters, timing);
    }

    /** This cast with a modifier of the host's, such as for wounds. */
    public FudgeCast withModifier(int modifier) {
        return new FudgeCast(caster, spell, target, resistance, modifier, turns, counters, timing);
    }

    /** This cast with another limit on the rounds spent crafting. */
    public FudgeCast withTurns(int turns) {
        return new FudgeCast(caster, spell, target, resistance, modifier, turns, counters, timing);
    }

    /** This cast with one more declared counterspell. */
    public FudgeCast withCounter(Counterspell counter) {
        Seq<Counterspell> all = counters.append(requireNonNull(counter, "counter"));
        return new FudgeCast(caster, spell, target, resistance, modifier, turns, all, timing);
    }

    /** This cast, held open after a good release so that others can decide whether to counter it. */
    public FudgeCast heldOpen() {
        return new FudgeCast(caster, spell, target, resistance, modifier, turns, counters, Timing.HELD_OPEN);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, CastResult>> check(Fudge rules, FudgeScene scene) {
        return Casting.check(rules, scene, this);
    }

    @Override
    public String describe() {
        return caster + " casts " + spell + target.map(name -> " at " + name).getOrElse("");
    }
}
