package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;

/**
 * How much work exact odds may do before they are refused. Work is counted, not timed, so a request is answered or
 * refused alike on every machine.
 *
 * @param units the work allowed, 1 or more
 */
public record WorkLimit(long units) {
    /** Up to about a second's work. */
    public static final WorkLimit DEFAULT = new WorkLimit(1_000_000_000L);

    /** Checks the range. */
    public WorkLimit {
        if (units < 1) {
            throw new InvalidValueException("units", "must be 1 or more, but was " + units);
        }
    }

    /** This limit, so many times over. Time and memory grow with it. */
    public WorkLimit times(int factor) {
        if (factor < 1) {
            throw new InvalidValueException("factor", "must be 1 or more, but was " + factor);
        }
        return new WorkLimit(units > Long.MAX_VALUE / factor ? Long.MAX_VALUE : units * factor);
    }
}
