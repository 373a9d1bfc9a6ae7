package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Spell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;

/** What a character can do now. */
final class Choices {
    private static final int LARGEST_X = 1_000;

    /** Seven kept and six more. Only a hand that was built by a host holds more. */
    private static final int MOST_PREPARED = Hand.LIMIT + 6;

    private Choices() {}

    static Seq<PlaneswalkerCast> waysToCast(PlaneswalkerScene scene, PlaneswalkerCast cast) {
        boolean hasX = scene.casters()
                .find(cast.caster())
                .flatMap(who -> who.spells().find(cast.spell()))
                .exists(spell -> spell.cost().hasX());
        return hasX ? Stream.rangeClosed(0, LARGEST_X).map(cast::withX) : List.of(cast);
    }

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

    /** The first way to keep seven is the default, which the legal actions have already. */
    static Seq<Action<PlaneswalkerScene, ?>> otherChoices(Planeswalker rules, PlaneswalkerScene scene, String name) {
        Seq<Action<PlaneswalkerScene, ?>> legal = legalActions(rules, scene, name);
        return scene.casters()
                .find(name)
                .filter(who ->
                        Rules.isFree(scene, who) && who.hand().get().prepared().size() > Hand.LIMIT)
                .map(who -> legal.appendAll(selections(
                                who.hand().get().prepared().take(MOST_PREPARED).toList(), Hand.LIMIT)
                        .tail()
                        .map(EndTurn.of(who.name())::keeping)))
                .getOrElse(legal);
    }

    /** Each different way to pick so many names, the highest first. To pass over a name is to pass its later copies. */
    private static List<List<String>> selections(List<String> names, int count) {
        if (count == 0) {
            return List.of(List.empty());
        }
        if (names.size() < count) {
            return List.empty();
        }
        return selections(names.tail(), count - 1)
                .map(rest -> rest.prepend(names.head()))
                .appendAll(selections(names.removeAll(names.head()), count));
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
