package dev.spellwright.core;

import io.vavr.collection.SortedMap;

/** What every system's casters share. */
public interface Caster extends Named {
    /** The spells that the caster knows. */
    Roster<? extends Spell> spells();

    /** How much is left of everything that the caster can spend. */
    SortedMap<Resource, Integer> resources();

    /** The host's own notes, such as an id or a portrait. The rules ignore them and saves keep them. */
    SortedMap<String, String> data();
}
