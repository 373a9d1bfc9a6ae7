package dev.spellwright.core;

import dev.spellwright.core.rules.Require;

/**
 * Something that casters spend. A new system may name its own.
 *
 * @param name the word that follows an amount, as in "3 mana"
 */
public record Resource(String name) implements Comparable<Resource> {
    /** Mana, of any color. */
    public static final Resource MANA = new Resource("mana");

    /** Power points. */
    public static final Resource POWER = new Resource("power");

    /** Life paid in place of mana. */
    public static final Resource LIFE = new Resource("life");

    static final int MAX_AMOUNT = 1_000_000_000;

    /** Rejects a blank name. */
    public Resource {
        Require.name("name", name);
    }

    @Override
    public int compareTo(Resource other) {
        return name.compareTo(other.name);
    }

    @Override
    public String toString() {
        return name;
    }
}
