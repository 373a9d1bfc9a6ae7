package dev.spellwright.fudge.duel;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Released;
import io.vavr.collection.List;
import io.vavr.control.Either;

/** Lets the held cast take effect, once nobody else wants to counter it (F15). It always succeeds. */
public record CloseCast() implements FudgeAction<CastResult> {
    /** Closes the held cast. */
    public static CloseCast of() {
        return new CloseCast();
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, CastResult>> check(Fudge rules, FudgeScene scene) {
        return Released.held(scene)
                .map(cast -> roller -> cast.face(List.empty(), FudgeCast.Timing.AT_ONCE, roller, Result.builder()));
    }

    @Override
    public String describe() {
        return "The held cast is closed";
    }
}
