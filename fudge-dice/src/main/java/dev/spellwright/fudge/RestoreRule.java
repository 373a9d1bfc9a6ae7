package dev.spellwright.fudge;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** F2: the host gives power back, up to the caster's maximum. */
final class RestoreRule {
    private RestoreRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> restore(Fudge rules, FudgeScene scene, Restore restore) {
        return Casters.find(scene.casters(), restore.caster()).flatMap(caster -> {
            int gained = Math.min(restore.amount(), caster.maxPower() - caster.power());
            return Plan.done(
                    scene.withCaster(caster.withPower(caster.power() + gained)),
                    Result.builder()
                            .cost(Cost.of(caster.name(), Resource.POWER, -gained, "restored"))
                            .event(new FudgeEvent.PowerRestored(caster.name(), gained)));
        });
    }
}
