package dev.spellwright.core;

/** All the state of one table in one system. It never holds the dice, so players may see it. */
public interface Scene {
    /** Everyone at the table, in the order that they joined. */
    Roster<? extends Caster> casters();
}
