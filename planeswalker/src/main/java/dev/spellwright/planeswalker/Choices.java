package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Spell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What a character can do now. */
final class Choices {
    private Choices() {}

    /** In combat they come in the order prepared, and the rest of a long list is never read. */
    static Seq<Spell> castable(Planeswalker rules, PlaneswalkerScene scene, String name) {
        return List.ofAll(scene.casters().find(name))
                .<Spell>flatMap(who -> scene.isFighting(who) ? who.prepared().distinct() : who.spells())
                .filter(spell -> rules.check(scene, PlaneswalkerCast.of(name, spell.name()))
                        .isRight());
    }

    static Seq<Action<PlaneswalkerScene, ?>> legalActions(Planeswalker rules, PlaneswalkerScene scene, String name) {
        return List.ofAll(scene.casters().find(name))
                .flatMap(who -> candidates(scene, who))
                .filter(action -> rules.check(scene, action).isRight());
    }

    private static List<Action<PlaneswalkerScene, ?>> candidates(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        String name = who.name();
        if (scene.combat().isEmpty()) {
            return List.of(StartCombat.of());
        }
        Combat combat = scene.combat().get();
        List<Action<PlaneswalkerScene, ?>> next = combat.asking()
                ? List.of(PrepareSpells.of(name), DeclineToPrepare.of(name))
                : List.of(EndTurn.of(name));
        return next.appendAll(otherPlacings(who, combat.remainder()))
                .append(scene.isFighting(who) ? LeaveCombat.of(name) : JoinCombat.of(name));
    }

    private static Seq<PlaceRemainder> otherPlacings(PlaneswalkerCaster who, Seq<Color> remainder) {
        return who.colors()
                .combinations(remainder.size())
                .filter(colors -> !colors.containsAll(remainder))
                .map(colors -> new PlaceRemainder(who.name(), colors));
    }
}
