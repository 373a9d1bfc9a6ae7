package dev.spellwright.bluvardy;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** Starts a new gaming session, which frees every couplet and leaves the casters as they are (B11). */
public record NewSession() implements BluvardyAction<Result> {
    /** Starts a new session. */
    public static NewSession of() {
        return new NewSession();
    }

    @Override
    public Either<Refusal, Plan<BluvardyScene, Result>> check(Bluvardy rules, BluvardyScene scene) {
        Result result =
                Result.builder().event(new BluvardyEvent.SessionStarted()).build(Outcome.SUCCESS);
        return Either.right(Plan.certain(BluvardyScene.of().withCasters(scene.casters()), result));
    }

    @Override
    public String describe() {
        return "Start a new session";
    }
}
