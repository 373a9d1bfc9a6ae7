package dev.spellwright.fudge;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** F2: the host gives power back, up to the caster's maximum, or drains it, down to 0. */
final class RestoreRule {
    private RestoreRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> restore(Fudge rules, FudgeScene scene, Restore restore) {
        return give(scene, restore.caster(), restore.amount());
    }

    static Either<Refusal, Plan<FudgeScene, Result>> give(FudgeScene scene, String name, int amount) {
        return Casters.find(scene.casters(), name).flatMap(caster -> {
            int gained = Math.min(amount, caster.maxPower() - caster.power());
            return Plan.done(
                    scene.withCaster(caster.withPower(caster.power() + gained)),
                    Result.builder()
                            .cost(Cost.of(caster.name(), Resource.POWER, -gained, "restored"))
                            .event(new FudgeEvent.PowerRestored(caster.name(), gained)));
        });
    }

    static Either<Refusal, Plan<FudgeScene, Result>> take(FudgeScene scene, String name, int amount) {
        return Casters.find(scene.casters(), name).flatMap(caster -> {
            int lost = Math.min(amount, caster.power());
            return Plan.done(
                    scene.withCaster(caster.withPower(caster.power() - lost)),
                    Result.builder()
                            .cost(Cost.of(caster.name(), Resource.POWER, lost, "drained"))
                            .event(new SceneEvent.Drained(caster.name(), lost, Resource.POWER)));
        });
    }
}
