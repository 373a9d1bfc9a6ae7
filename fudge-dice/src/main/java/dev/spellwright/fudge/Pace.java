package dev.spellwright.fudge;

import dev.spellwright.core.Outcome;

/** How much of a task or contest one action plays. */
public enum Pace {
    /** Every turn, until it is decided or reaches its limit. */
    TO_THE_END,
    /** A single turn, which ends {@link Outcome#UNDER_WAY} if more are needed. */
    ONE_TURN
}
