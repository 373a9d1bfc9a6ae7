package dev.spellwright.planeswalker;

/** How a player decides whether to prepare more spells at the start of a turn (P7). */
public enum Preparing {
    /** They always roll. This is the default. */
    ALWAYS,
    /** The turn waits after the mana is drawn, for {@link PrepareSpells} or {@link DeclineToPrepare}. */
    ASK,
    /** They always decline. */
    NEVER
}
