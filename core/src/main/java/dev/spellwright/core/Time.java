package dev.spellwright.core;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;

/**
 * Time in the game's world. Rounds never add up to days.
 *
 * @param days whole days, from 0 to 1,000,000
 * @param rounds combat rounds, from 0 to 1,000,000
 */
public record Time(int days, int rounds) implements Described {
    private static final int MAX = 1_000_000;

    /** No time at all. */
    public static final Time NONE = new Time(0, 0);

    /** Checks the ranges. */
    public Time {
        Require.range("days", days, 0, MAX);
        Require.range("rounds", rounds, 0, MAX);
    }

    /** A number of days. */
    public static Time ofDays(int days) {
        return new Time(days, 0);
    }

    /** A number of rounds. */
    public static Time ofRounds(int rounds) {
        return new Time(0, rounds);
    }

    @Override
    public String describe() {
        if (days == 0) {
            return rounds == 0 ? "no time" : Text.count(rounds, "round");
        }
        return Text.count(days, "day") + (rounds == 0 ? "" : " and " + Text.count(rounds, "round"));
    }
}
