package dev.spellwright.planeswalker;

/** What becomes of a spell that is cast or discarded in combat (P9). */
public enum SpentSpells {
    /** It is gone until the combat ends. This is the standard rule. */
    GONE,
    /** It goes to the bottom of the list, to be prepared again. */
    TO_BOTTOM
}
