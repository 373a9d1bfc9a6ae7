package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.SortedMap;

/** The host's own data on a caster or a spell. */
final class Notes {
    private Notes() {}

    static SortedMap<String, String> plus(SortedMap<String, String> notes, String key, String value) {
        return notes.put(requireNonNull(key, "key"), requireNonNull(value, "value"));
    }
}
