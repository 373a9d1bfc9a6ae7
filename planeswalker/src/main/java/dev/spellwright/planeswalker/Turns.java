package dev.spellwright.planeswalker;

import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** How turns go round, and how a combat ends (P10). */
final class Turns {
    private Turns() {}

    /** Begins the turn that the combat points at: first the mana, then the spells. */
    static void begin(Proceedings now) {
        String name = now.combat().current();
        now.tell(new PlaneswalkerEvent.TurnBegan(name));
        ManaDraw.draw(now, name);
        Preparation.decide(now, now.caster(name).preparing());
    }

    /** Ends the turn and points the combat at the next one, which has yet to begin. */
    static void end(Proceedings now, Seq<String> keep, Planeswalker rules) {
        Combat combat = now.combat();
        Preparation.discard(now, combat.current(), keep, rules.spentSpells());
        now.tell(new PlaneswalkerEvent.TurnEnded(combat.current()));
        now.set(combat.withOrder(
                combat.order(), (combat.turn() + 1) % combat.order().size()));
    }

    static void leave(Proceedings now, String name, Seq<String> keep, Planeswalker rules) {
        boolean theirTurn = now.combat().current().equals(name);
        if (theirTurn) {
            end(now, keep, rules);
        }
        now.tell(new PlaneswalkerEvent.LeftCombat(name));
        if (now.combat().order().size() == 1) {
            endCombat(now);
            return;
        }
        now.set(now.scene().leftBy(name));
        if (theirTurn) {
            begin(now);
        }
    }

    /** Empties every pool (P4) and gives everyone their whole list back (P9). */
    static void endCombat(Proceedings now) {
        for (PlaneswalkerCaster caster : now.scene().casters()) {
            if (caster.hand().isDefined()) {
                now.setPool(caster.name(), Mana.NONE, "end of combat");
                now.set(now.scene().with(caster.withHand(Option.none())));
            }
        }
        now.set(PlaneswalkerScene.atPeace(now.scene().casters()));
        now.tell(new PlaneswalkerEvent.CombatEnded());
    }
}
