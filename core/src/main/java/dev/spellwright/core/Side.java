package dev.spellwright.core;

/** One of the two sides of a game. A game for one has only the first. */
public enum Side {
    /** The side whose score a game gives, and who wants it high. */
    FIRST,
    /** The side whose score is 1 less the first's. */
    SECOND;

    /** The rival side. */
    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
