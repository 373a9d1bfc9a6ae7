package dev.spellwright.core;

import java.util.Locale;

/** How an action ended. */
public enum Outcome {
    /** It worked. An action that cannot go wrong always ends so. */
    SUCCESS,
    /** It did not work, and cost what the rules say. */
    FAILURE,
    /** It went badly wrong; the events say how. */
    BACKFIRE,
    /** Another caster cancelled the spell. */
    COUNTERED,
    /** The spell waits while others decide whether to counter it. */
    HELD_OPEN,
    /** A task or contest has moved on and is not yet decided. */
    UNDER_WAY,
    /** A contest ended with no winner. */
    DRAW;

    /** The outcome in lower-case words, such as "held open". */
    public String summary() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
