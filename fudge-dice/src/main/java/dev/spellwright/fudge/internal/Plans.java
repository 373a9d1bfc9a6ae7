package dev.spellwright.fudge.internal;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import io.vavr.control.Either;

/** The plans of actions that roll nothing and cannot go wrong. */
public final class Plans {
    public static final Time ONE_ROUND = Time.ofRounds(1);

    private Plans() {}

    public static Either<Refusal, Plan<FudgeScene, Result>> done(FudgeScene after, FudgeEvent event) {
        return done(after, Result.builder().event(event));
    }

    public static Either<Refusal, Plan<FudgeScene, Result>> done(FudgeScene after, Result.Builder result) {
        return Either.right(Plan.certain(after, result.build(Outcome.SUCCESS)));
    }
}
