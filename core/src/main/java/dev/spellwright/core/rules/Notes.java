package dev.spellwright.core.rules;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The host's own data on a caster or a spell. */
public final class Notes {
    private Notes() {}

    /** The notes with one more. A null is rejected here, since the map would take it and a save would not. */
    public static SortedMap<String, String> plus(SortedMap<String, String> notes, String key, String value) {
        return notes.put(requireNonNull(key, "key"), requireNonNull(value, "value"));
    }

    /** A host's map may hold nulls or have an order of its own, and a save would keep neither. */
    public static SortedMap<String, String> copyOf(Map<String, String> given) {
        return given.<SortedMap<String, String>>foldLeft(
                TreeMap.empty(), (notes, note) -> plus(notes, note._1, note._2));
    }
}
