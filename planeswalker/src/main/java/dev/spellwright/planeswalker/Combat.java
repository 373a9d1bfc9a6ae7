package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;

/**
 * A combat under way (P10).
 *
 * @param order the names of those in it, at least one, in the order of their turns
 * @param turn the position in the order of the one whose turn it is, from 0
 * @param remainder the colors that took the remainder of this turn's draw, while the player can still move it (P3)
 * @param asking whether the turn waits for the player to prepare spells or decline (P7)
 * @param departed the hands of those who left the scene during this combat, by their names as
 *     {@link dev.spellwright.core.text.Text#fold} gives them
 */
public record Combat(
        Seq<String> order, int turn, Seq<Color> remainder, boolean asking, SortedMap<String, Hand> departed) {
    /** Checks the turn. {@link PlaneswalkerScene#of(Iterable, Option)} checks the rest against the characters. */
    public Combat {
        // A cast copies this record, and Vector.ofAll is slow to notice that it was given a vector.
        order = order instanceof Vector ? order : Vector.ofAll(requireNonNull(order, "order"));
        if (order.isEmpty()) {
            throw new InvalidValueException("order", "must name at least one caster");
        }
        Require.range("turn", turn, 0, order.size() - 1);
        requireNonNull(remainder, "remainder");
        requireNonNull(departed, "departed");
    }

    /** The name of the one whose turn it is. */
    public String current() {
        return order.get(turn);
    }

    Combat withOrder(Seq<String> order, int turn) {
        return new Combat(order, turn, remainder, asking, departed);
    }

    Combat withRemainder(Seq<Color> remainder) {
        return new Combat(order, turn, remainder, asking, departed);
    }

    Combat withAsking(boolean asking) {
        return new Combat(order, turn, remainder, asking, departed);
    }

    Combat withDeparted(SortedMap<String, Hand> departed) {
        return new Combat(order, turn, remainder, asking, departed);
    }
}
