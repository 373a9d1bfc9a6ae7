package dev.spellwright.core;

import dev.spellwright.core.text.Text;
import io.vavr.collection.HashMap;
import io.vavr.collection.Seq;
import java.util.Map;

/** Where each name stands in a {@link Roster}: by its folded form and, so that most look-ups skip the folding, as spelled. */
final class Positions {
    private static final int ABSENT = -1;

    /** The names that the roster was made with. Never changed, and twice as quick to search as a persistent map. */
    private final Map<String, Integer> first;

    /** By folded name, those added or removed since. */
    private final HashMap<String, Integer> changed;

    private Positions(Map<String, Integer> first, HashMap<String, Integer> changed) {
        this.first = first;
        this.changed = changed;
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
        return new Positions(first, changed.put(Text.fold(name), position));
    }

    Positions minus(String name) {
        return plus(name, ABSENT);
    }

    /** The position, or -1. */
    int find(String name) {
        if (changed.isEmpty()) {
            Integer asSpelled = first.get(name);
            return asSpelled != null
                    ? asSpelled
                    : first.isEmpty() ? ABSENT : first.getOrDefault(Text.fold(name), ABSENT);
        }
        String folded = Text.fold(name);
        return changed.getOrElse(folded, first.getOrDefault(folded, ABSENT));
    }
}
