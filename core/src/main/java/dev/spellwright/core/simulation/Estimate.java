package dev.spellwright.core.simulation;

import java.util.Locale;

/**
 * A simulated figure with its 95% confidence interval: Wilson's for a chance, and the normal one for a mean.
 *
 * @param value what the trials gave
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Estimate(double value, double low, double high) {
    /** 95% of a normal distribution lies within this many standard deviations of its mean. */
    private static final double Z = 1.959963984540054;

    static Estimate ofShare(long count, long trials) {
        if (trials == 0) {
            return new Estimate(0, 0, 1);
        }
        double share = (double) count / trials;
        double centre = (count + Z * Z / 2) / (trials + Z * Z);
        double reach = Z * Math.sqrt(count * (1 - share) + Z * Z / 4) / (trials + Z * Z);
        return new Estimate(share, count == 0 ? 0 : centre - reach, count == trials ? 1 : centre + reach);
    }

    static Estimate ofMean(double mean, double standardError) {
        return new Estimate(mean, mean - Z * standardError, mean + Z * standardError);
    }

    /** A chance as percentages, such as "81.5% (80.7 to 82.2)". Only 0 shows as 0.0%, and only 1 as 100.0%. */
    public String toPercent() {
        String shown = String.format(Locale.ROOT, "%.1f", 100 * value);
        if (value > 0 && shown.equals("0.0")) {
            shown = "<0.1";
        } else if (value < 1 && shown.equals("100.0")) {
            shown = ">99.9";
        }
        return String.format(Locale.ROOT, "%s%% (%.1f to %.1f)", shown, 100 * low, 100 * high);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.4f (%.4f to %.4f)", value, low, high);
    }
}
