package dev.spellwright.planeswalker;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.text.Text;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** P5 and P10: characters join the scene, leave it and are edited, and their hands last for the combat. */
final class SceneRule {
    private SceneRule() {}

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> join(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        String key = Text.fold(who.name());
        Option<Hand> hand = scene.combat().flatMap(combat -> combat.departed().get(key));
        PlaneswalkerScene next = scene.withCombat(scene.combat()
                .map(combat -> combat.withDeparted(combat.departed().remove(key))));
        return Casters.join(scene.casters(), SpellListRule.fitted(who, hand), next::withCasters);
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> leave(
            Planeswalker rules, PlaneswalkerScene scene, Leave action) {
        return Casters.find(scene.casters(), action.caster())
                .flatMap(who -> Proceedings.plan(scene, now -> {
                    if (scene.isFighting(who)) {
                        CombatRule.withdraw(
                                now, who, who.hand().get().prepared().drop(Hand.LIMIT), rules);
                    }
                    for (Hand hand : now.caster(who.name()).hand()) {
                        now.set(now.combat()
                                .withDeparted(now.combat().departed().put(Text.fold(who.name()), hand)));
                    }
                    now.set(now.scene().withCasters(now.scene().casters().without(who.name())));
                    now.tell(new SceneEvent.Left(who.name()));
                }));
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> edit(PlaneswalkerScene scene, PlaneswalkerCaster edited) {
        return Casters.find(scene.casters(), edited.name()).flatMap(before -> {
            boolean sameList = before.deck().equals(edited.deck());
            if (!sameList
                    && scene.isFighting(before)
                    && !Names.spelled(before.list(), edited.spells()).equals(edited.list())) {
                return Either.left(PlaneswalkerReason.LIST_LOCKED.refuse(before.name()));
            }
            // The order of turns has the name as it was spelled.
            PlaneswalkerCaster named = edited.withName(before.name());
            PlaneswalkerCaster after =
                    sameList ? named.withHand(before.hand()) : SpellListRule.fitted(named, before.hand());
            // The pool stays, so only life can have changed.
            return Plan.done(
                    ManaDrawRule.recolored(scene, before, after.colors()).with(after),
                    Result.builder()
                            .cost(Cost.of(after.name(), Resource.LIFE, before.life() - after.life(), "edit"))
                            .event(new SceneEvent.Edited(after.name())));
        });
    }
}
