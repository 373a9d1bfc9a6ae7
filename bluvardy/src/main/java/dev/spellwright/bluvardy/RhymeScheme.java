package dev.spellwright.bluvardy;

/** B8: the switch that says which lines of a verse must rhyme. */
public enum RhymeScheme {
    /** Each pair of lines in order: AABB. The standard ruling. */
    COUPLETS,
    /** Those, or alternate lines in any four: ABAB or ABCB. Each rhyming pair counts as a couplet. */
    ALTERNATE
}
