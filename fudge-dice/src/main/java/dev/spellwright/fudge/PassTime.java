package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Require;

/**
 * Moves the clock for everyone (F3), which no other action does. Any time ends a stun. Days also lapse crafted spells
 * and contests, count as rest, and bring lost casting nearer.
 *
 * @param time how long, which must be more than no time
 */
public record PassTime(Time time) implements FudgeAction<Result> {
    /** Rejects no time at all. */
    public PassTime {
        if (requireNonNull(time, "time").equals(Time.NONE)) {
            throw new InvalidValueException("time", "must be at least a round or a day");
        }
    }

    /** Passes rounds, which never add up to days. */
    public static PassTime rounds(int rounds) {
        return new PassTime(Time.ofRounds(rounds));
    }

    /** Passes days. */
    public static PassTime days(int days) {
        return new PassTime(Time.ofDays(days));
    }

    /** Passes weeks of 7 days. */
    public static PassTime weeks(int weeks) {
        return days(Require.range("weeks", weeks, 1, TimeRule.MAX_DAYS / TimeRule.WEEK) * TimeRule.WEEK);
    }

    /** Passes months of 30 days. */
    public static PassTime months(int months) {
        return days(Require.range("months", months, 1, TimeRule.MAX_DAYS / TimeRule.MONTH) * TimeRule.MONTH);
    }

    @Override
    public String describe() {
        return "Time passes: " + time.describe();
    }
}
