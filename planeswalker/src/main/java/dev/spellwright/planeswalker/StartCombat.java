package dev.spellwright.planeswalker;

import dev.spellwright.core.Result;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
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
    public String describe() {
        return order.isEmpty() ? "Combat starts" : "Combat starts with " + order.mkString(", ");
    }
}
