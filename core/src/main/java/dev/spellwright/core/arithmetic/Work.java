package dev.spellwright.core.arithmetic;

/**
 * What arithmetic on large numbers costs, in a {@link Meter}'s units. Memory is charged too, at a rate that lets the
 * default limit hold about 100 MB. Estimates are doubles, so that none can wrap.
 */
final class Work {
    private static final double UNITS_A_BYTE = 10;
    private static final double BYTES_A_SLOT = 16;
    private static final double BYTES_A_NUMBER = 60;
    private static final double UNITS_AN_OPERATION = 15;
    private static final double UNITS_A_WORD_ADDED = 1;
    private static final double UNITS_A_WORD_DIVIDED = 7;
    private static final double MOST_SLOTS = 1 << 30;

    private Work() {}

    /** Places for a value and its weight, as they are built and in the distribution that they end in. */
    static double slots(double count) {
        // No limit buys an array longer than Java has.
        return count > MOST_SLOTS ? Double.POSITIVE_INFINITY : count * BYTES_A_SLOT * UNITS_A_BYTE;
    }

    /** Holding on to one number. */
    static double keeping(double bits) {
        return (BYTES_A_NUMBER + bits / Byte.SIZE) * UNITS_A_BYTE;
    }

    static double adding(double bits) {
        return UNITS_AN_OPERATION + words(bits) * UNITS_A_WORD_ADDED;
    }

    /** A multiplication, and adding its product to a sum. */
    static double multiplying(double bits, double otherBits) {
        return adding(bits + otherBits) * 2 + words(bits) * words(otherBits) / 4;
    }

    static double dividing(double bits, double divisorBits) {
        return multiplying(bits, divisorBits) * 2 + words(bits) * UNITS_A_WORD_DIVIDED;
    }

    static double log2(double number) {
        return StrictMath.log(number) / StrictMath.log(2);
    }

    static void charge(Meter meter, double units) {
        meter.spend((long) units);
        if (Double.isInfinite(units)) {
            // The cast made it the largest long, which the largest limit can just afford.
            meter.spend(1);
        }
    }

    /** Refuses now work that is to be charged later, without charging it twice. */
    static void foresee(Meter meter, double units) {
        if (units > (double) meter.left()) {
            charge(meter, Double.POSITIVE_INFINITY);
        }
    }

    private static double words(double bits) {
        return bits / Integer.SIZE + 1;
    }
}
