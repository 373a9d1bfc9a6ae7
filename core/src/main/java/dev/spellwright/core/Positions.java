package dev.spellwright.core;

import dev.spellwright.core.text.Text;
import io.vavr.collection.HashMap;
import io.vavr.collection.Seq;
import java.util.Map;

/** Where each name stands in a {@link Roster}: by its folded form and, so that most look-ups skip the folding, as spelled. */
final class Positions {
    private static final Integer ABSENT = -1;

    /** The names that the roster was made with. Never changed, and twice as quick to search as a persistent map. */
    private final Map<String, Integer> first;

    private final HashMap<String, Integer> added;

    private Positions(Map<String, Integer> first, HashMap<String, Integer> added) {
        this.first = first;
        this.added = added;
    }

    static Positions of(Seq<? extends Named> items) {
        Map<String, Integer> positions = new java.util.HashMap<>(3 * items.size());
        int position = 0;
        for (Named item : items) {
            if (positions.put(Text.fold(item.name()), position) != null) {
                throw new InvalidValueException("name", "must be unique, but " + item.name() + " is given twice");
            }
            positions.put(item.name(), position++);
        }
        return new Positions(positions, HashMap.empty());
    }

    /** The name must be new. */
    Positions plus(String name, int position) {
        return new Positions(first, added.put(Text.fold(name), position).put(name, position));
    }

    /** The position, or -1. */
    int find(String name) {
        int asSpelled = findExactly(name);
        return asSpelled >= 0 || (first.isEmpty() && added.isEmpty()) ? asSpelled : findExactly(Text.fold(name));
    }

    private int findExactly(String key) {
        Integer position = first.get(key);
        return position != null ? position : added.getOrElse(key, ABSENT);
    }
}
