package dev.spellwright.narration;

import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Life, pools by color and hands, and then whose turn it is. */
final class PlaneswalkerStanding {
    private PlaneswalkerStanding() {}

    static Seq<String> of(PlaneswalkerScene scene) {
        return Vector.ofAll(scene.casters())
                .flatMap(caster -> caster(scene, caster))
                .append(scene.combat()
                        .map(combat -> "It is " + combat.current() + "'s turn, in the order "
                                + combat.order().mkString(", ")
                                + (combat.asking() ? ", and they have yet to say whether to prepare spells." : "."))
                        .getOrElse("There is no combat."));
    }

    private static Seq<String> caster(PlaneswalkerScene scene, PlaneswalkerCaster caster) {
        return Vector.of(caster.name() + " has " + caster.life() + " life and Will " + caster.will() + ".")
                .appendAll(Option.when(
                        scene.combat().isDefined() && !scene.isInCombat(caster.name()), "  is out of the combat"))
                .appendAll(details(caster).map(detail -> "  " + detail));
    }

    static Seq<String> details(PlaneswalkerCaster caster) {
        return caster.hand()
                .toList()
                .flatMap(hand -> Vector.of(
                        "pool: " + hand.pool(),
                        "prepared: "
                                + (hand.prepared().isEmpty()
                                        ? "none"
                                        : hand.prepared().mkString(", ")),
                        "still to prepare: "
                                + hand.upcoming()
                                        .headOption()
                                        .map(next -> hand.upcoming().size() + ", starting with " + next)
                                        .getOrElse("none")));
    }
}
