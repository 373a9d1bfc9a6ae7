package dev.spellwright.fudge;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** Joining, leaving and editing. A contest ends when either side leaves (F17), and filled slots stay filled (F19). */
final class SceneRule {
    private SceneRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> join(Fudge rules, FudgeScene scene, Join join) {
        return Casters.join(scene.casters(), join.caster(), joined -> scene.withCasters(joined));
    }

    static Either<Refusal, Plan<FudgeScene, Result>> leave(Fudge rules, FudgeScene scene, Leave leave) {
        FudgeScene settled =
                scene.contestOf(leave.caster()).map(scene::withoutContest).getOrElse(scene);
        return Casters.leave(scene.casters(), leave.caster(), rest -> settled.withCasters(rest));
    }

    static Either<Refusal, Plan<FudgeScene, Result>> edit(Fudge rules, FudgeScene scene, Edit edit) {
        return Casters.find(scene.casters(), edit.caster().name())
                .flatMap(before -> SpellListRule.keepsSlots(rules, before, edit.caster()))
                .flatMap(after -> Casters.edit(scene.casters(), after, edited -> scene.withCasters(edited)));
    }
}
