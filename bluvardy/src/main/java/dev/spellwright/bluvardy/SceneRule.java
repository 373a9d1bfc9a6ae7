package dev.spellwright.bluvardy;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** B11: casters come, go and change, but only a new session frees a couplet. */
final class SceneRule {
    private SceneRule() {}

    static Either<Refusal, Plan<BluvardyScene, Result>> join(BluvardyScene scene, Join join) {
        return Casters.join(scene.casters(), join.caster(), scene::withCasters);
    }

    static Either<Refusal, Plan<BluvardyScene, Result>> leave(BluvardyScene scene, Leave leave) {
        return Casters.leave(scene.casters(), leave.caster(), scene::withCasters);
    }

    static Either<Refusal, Plan<BluvardyScene, Result>> edit(BluvardyScene scene, Edit edit) {
        return Casters.edit(scene.casters(), edit.caster(), scene::withCasters);
    }

    static Either<Refusal, Plan<BluvardyScene, Result>> newSession(BluvardyScene scene) {
        return Plan.done(
                BluvardyScene.of().withCasters(scene.casters()),
                Result.builder().event(new BluvardyEvent.SessionStarted()));
    }
}
