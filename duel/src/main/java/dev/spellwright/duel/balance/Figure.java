package dev.spellwright.duel.balance;

import java.util.Locale;

/**
 * A number in a report: exact, or with its 95% interval. The interval covers the luck of the dice, and not how far the
 * computer's play is from the best.
 *
 * @param value the number, or what the games gave
 * @param low the interval's lower end
 * @param high the interval's upper end
 * @param play how both sides played
 * @param games how many games it comes from, or 0 if it is exact
 */
public record Figure(double value, double low, double high, Play play, long games) {
    /** How both sides play. */
    public enum Play {
        /** As well as can be, as the solver finds. */
        BEST,
        /** As the computer does with a short look ahead. */
        COMPUTER;

        /** The play as a lower-case word. */
        public String summary() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether it was worked out over every fall of the dice, so that its interval has no width. */
    public boolean isExact() {
        return games == 0;
    }
}
