package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** P6 and P10: a combat starts, is joined or left, and ends. */
final class CombatRule {
    private CombatRule() {}

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> start(PlaneswalkerScene scene, Seq<String> order) {
        if (scene.combat().isDefined()) {
            return Either.left(PlaneswalkerReason.COMBAT_UNDER_WAY.refuse());
        }
        return Either.traverseRight(order, name -> Casters.find(scene.casters(), name))
                .map(named -> (named.isEmpty() ? scene.casters().toSeq() : named).map(PlaneswalkerCaster::name))
                .flatMap(CombatRule::between)
                .flatMap(combat -> Proceedings.plan(scene.with(combat), now -> {
                    now.tell(new PlaneswalkerEvent.CombatStarted(combat.order()));
                    combat.order().forEach(name -> PreparationRule.open(now, now.caster(name)));
                    TurnRule.begin(now);
                }));
    }

    private static Either<Refusal, Combat> between(Seq<String> names) {
        if (names.isEmpty()) {
            return Either.left(PlaneswalkerReason.NOBODY_TO_FIGHT.refuse());
        }
        Seq<String> repeats = Names.minus(names, names.distinct());
        return repeats.isEmpty()
                ? Either.right(Combat.of(names, 0, List.empty(), false, TreeMap.empty()))
                : Either.left(PlaneswalkerReason.ALREADY_IN_COMBAT.refuse(repeats.head()));
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> join(PlaneswalkerScene scene, String name) {
        return Casters.find(scene.casters(), name).flatMap(who -> {
            if (scene.combat().isEmpty()) {
                return Either.left(PlaneswalkerReason.NO_COMBAT.refuse());
            }
            if (scene.isFighting(who)) {
                return Either.left(PlaneswalkerReason.ALREADY_IN_COMBAT.refuse(who.name()));
            }
            return Proceedings.plan(scene, now -> {
                now.set(now.combat().joinedBy(who.name()));
                now.tell(new PlaneswalkerEvent.JoinedCombat(who.name()));
                if (who.hand().isEmpty()) {
                    PreparationRule.open(now, who);
                }
            });
        });
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> leave(
            Planeswalker rules, PlaneswalkerScene scene, LeaveCombat action) {
        return Rules.inCombat(scene, action.caster())
                .flatMap(who -> TurnRule.discards(who, action.keep())
                        .flatMap(discards -> Proceedings.plan(scene, now -> withdraw(now, who, discards, rules))));
    }

    static void withdraw(Proceedings now, PlaneswalkerCaster who, Seq<String> discards, Planeswalker rules) {
        boolean theirTurn = now.scene().isTurnOf(who);
        if (theirTurn) {
            TurnRule.end(now, discards, rules);
        }
        now.tell(new PlaneswalkerEvent.LeftCombat(who.name()));
        if (now.combat().order().size() == 1) {
            finish(now);
            return;
        }
        now.set(now.combat().leftBy(who.name()));
        if (theirTurn) {
            TurnRule.begin(now);
        }
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> end(PlaneswalkerScene scene) {
        return scene.combat().isEmpty()
                ? Either.left(PlaneswalkerReason.NO_COMBAT.refuse())
                : Proceedings.plan(scene, CombatRule::finish);
    }

    /** Empties every pool (P4) and gives everyone their whole list back (P9). */
    private static void finish(Proceedings now) {
        for (PlaneswalkerCaster who : now.scene().casters()) {
            if (who.hand().isDefined()) {
                now.setPool(who.name(), Mana.NONE, "end of combat");
                now.set(now.scene().with(who.withHand(Option.none())));
            }
        }
        now.set(now.scene().withCombat(Option.none()));
        now.tell(new PlaneswalkerEvent.CombatEnded());
    }
}
