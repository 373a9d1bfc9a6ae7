package dev.spellwright.core;

import io.vavr.collection.SortedMap;

/** What every system's spells share. What a spell does is the host's to decide. */
public interface Spell extends Named {
    /** The host's own notes, such as an id or damage dice. The rules ignore them and saves keep them. */
    SortedMap<String, String> data();
}
