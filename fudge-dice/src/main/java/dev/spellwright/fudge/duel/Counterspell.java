package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Countering;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Released;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * A try at cancelling a spell (F14, F15). Declare it with {@link FudgeCast#withCounter}, or play it on a held cast, where
 * it ends {@link Outcome#COUNTERED} or leaves the cast {@link Outcome#HELD_OPEN}. By doing either, the host says that the
 * counterer is near and sees the casting.
 *
 * @param counterer the counterer's name
 * @param effort whether both parts of the price are doubled, for +1
 * @param modifier the host's modifier to the roll, from -1,000 to 1,000
 */
public record Counterspell(String counterer, Effort effort, int modifier) implements FudgeAction<CastResult> {
    /** Checks the range. */
    public Counterspell {
        requireNonNull(counterer, "counterer");
        requireNonNull(effort, "effort");
        Limits.modifier(modifier);
    }

    /** A counterspell at the usual price. */
    public static Counterspell by(String counterer) {
        return new Counterspell(counterer, Effort.NORMAL, 0);
    }

    /** This counterspell at twice the price, for +1. */
    public Counterspell doubled() {
        return new Counterspell(counterer, Effort.DOUBLE, modifier);
    }

    /** This counterspell with a modifier of the host's. */
    public Counterspell withModifier(int modifier) {
        return new Counterspell(counterer, effort, modifier);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, CastResult>> check(Fudge rules, FudgeScene scene) {
        return Released.held(scene)
                .flatMap(cast -> Countering.check(
                                rules,
                                scene,
                                cast.caster(),
                                cast.spell(),
                                cast.fromMemory(),
                                List.of(this),
                                cast.tried())
                        .map(counters ->
                                roller -> cast.face(counters, FudgeCast.Timing.HELD_OPEN, roller, Result.builder())));
    }

    @Override
    public String describe() {
        return counterer + " counters the spell" + (effort == Effort.DOUBLE ? " with double power" : "");
    }
}
