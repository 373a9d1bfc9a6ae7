package dev.spellwright.core.notation;

/**
 * One throw of one die.
 *
 * @param shown the number that came up
 * @param value what it adds to its term
 * @param fate the last thing that the term's modifiers made of it
 */
public record Face(int shown, int value, Fate fate) {
    /** What a modifier makes of a face. */
    public enum Fate {
        /** It adds what it shows. */
        KEPT,
        /** It adds nothing, by {@code kh}, {@code kl}, {@code dh} or {@code dl}. */
        DROPPED,
        /** It adds nothing, and the next face takes its place. */
        REROLLED,
        /** The next face is its explosion. It adds what it shows, but nothing in a count with {@code !!}. */
        EXPLODED,
        /** It adds the bound of a {@code min} or {@code max} instead. */
        CLAMPED,
        /** It meets the target of a count, and adds 1. */
        HIT,
        /** It misses the target of a count, and adds nothing. */
        MISSED
    }
}
