package dev.spellwright.bluvardy;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** B2: the host moves a caster's mana, between nothing and their maximum. */
final class RestoreRule {
    private RestoreRule() {}

    static Either<Refusal, Plan<BluvardyScene, Result>> restore(BluvardyScene scene, String name, int amount) {
        return Casters.find(scene.casters(), name).flatMap(caster -> {
            int gained = Math.min(amount, caster.maxMana() - caster.mana());
            return Plan.done(
                    scene.withCaster(caster.withMana(caster.mana() + gained)),
                    Result.builder()
                            .cost(Cost.of(caster.name(), Resource.MANA, -gained, "restored"))
                            .event(new BluvardyEvent.ManaRestored(caster.name(), gained, caster.mana() + gained)));
        });
    }

    static Either<Refusal, Plan<BluvardyScene, Result>> drain(BluvardyScene scene, Drain drain) {
        return Casters.find(scene.casters(), drain.caster()).flatMap(caster -> {
            int lost = Math.min(drain.amount(), caster.mana());
            return Plan.done(
                    scene.withCaster(caster.withMana(caster.mana() - lost)),
                    Result.builder()
                            .cost(Cost.of(caster.name(), Resource.MANA, lost, "drained"))
                            .event(new SceneEvent.Drained(caster.name(), lost, Resource.MANA)));
        });
    }
}
