package dev.spellwright.bluvardy;

/** B10: the switch that says how like a spent couplet another must be to be stale. Retyping never renews one. */
public enum Staleness {
    /** It ends on the same two words, and keeps more than half of the spent one's other words. The standard ruling. */
    LIGHT_EDIT,
    /** It ends on the same two words. */
    END_WORDS,
    /** It has the very same words. Games saved in format version 1 play by this. */
    SAME_WORDS
}
