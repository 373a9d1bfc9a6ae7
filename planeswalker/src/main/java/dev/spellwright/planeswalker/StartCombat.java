package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.Arrays;

/**
 * Starts a combat (P6). It rolls a d6 for each character in order, and then the dice of the first turn.
 *
 * @param order the names of those who fight, in the order of their turns; if empty, everyone in the scene's order
 */
public record StartCombat(Seq<String> order) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public StartCombat {
        order = Names.copyOf("order", order);
    }

    /** A combat in this order or, given no names, of everyone in the scene. */
    public static StartCombat of(String... order) {
        return of(Arrays.asList(order));
    }

    /** A combat in this order or, given no names, of everyone in the scene. */
    public static StartCombat of(Iterable<String> order) {
        return new StartCombat(Vector.ofAll(order));
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        if (scene.combat().isDefined()) {
            return Either.left(PlaneswalkerReason.COMBAT_UNDER_WAY.refuse());
        }
        Roster<PlaneswalkerCaster> casters = scene.casters();
        return Either.traverseRight(order, name -> Casters.find(casters, name))
                .flatMap(named ->
                        start(scene, (named.isEmpty() ? casters.toSeq() : named).map(PlaneswalkerCaster::name)));
    }

    private static Either<Refusal, Plan<PlaneswalkerScene, Result>> start(PlaneswalkerScene scene, Seq<String> names) {
        if (names.isEmpty()) {
            return Either.left(PlaneswalkerReason.NOBODY_TO_FIGHT.refuse());
        }
        Seq<String> repeats = Names.minus(names, names.distinct());
        if (!repeats.isEmpty()) {
            return Either.left(PlaneswalkerReason.ALREADY_IN_COMBAT.refuse(repeats.head()));
        }
        return Proceedings.plan(
                PlaneswalkerScene.inCombat(scene.casters(), new Combat(names, 0, List.empty(), false, TreeMap.empty())),
                now -> {
                    now.tell(new PlaneswalkerEvent.CombatStarted(names));
                    names.forEach(name -> Preparation.open(now, name));
                    Turns.begin(now);
                });
    }

    @Override
    public String describe() {
        return order.isEmpty() ? "Combat starts" : "Combat starts with " + order.mkString(", ");
    }
}
