package dev.spellwright.core.arithmetic;

/**
 * A fraction of longs, not reduced, for the inside of a rounding. Arithmetic throws {@link ArithmeticException} rather
 * than wrap, which it never needs to while values and denominators fit an int.
 *
 * @param bottom above 0
 */
public record Ratio(long top, long bottom) {
    public static Ratio of(long whole) {
        return new Ratio(whole, 1);
    }

    public Ratio plus(Ratio other) {
        return new Ratio(
                Math.addExact(Math.multiplyExact(top, other.bottom), Math.multiplyExact(other.top, bottom)),
                Math.multiplyExact(bottom, other.bottom));
    }

    public Ratio times(Ratio other) {
        return new Ratio(Math.multiplyExact(top, other.top), Math.multiplyExact(bottom, other.bottom));
    }

    /** The divisor must not be 0. */
    public Ratio over(Ratio other) {
        return times(new Ratio(other.top < 0 ? -other.bottom : other.bottom, Math.abs(other.top)));
    }

    public Ratio negated() {
        return new Ratio(-top, bottom);
    }

    public long floor() {
        return bottom == 1 ? top : Math.floorDiv(top, bottom);
    }

    public long ceiling() {
        return -negated().floor();
    }

    /** The nearest whole number, and of two the higher. */
    public long nearest() {
        return floor() + (2 * remainder() >= bottom ? 1 : 0);
    }

    public boolean isAtLeast(Ratio other) {
        if (bottom == other.bottom) {
            return top >= other.top;
        }
        // Whole parts first, so that the products stay small.
        return floor() == other.floor()
                ? remainder() * other.bottom >= other.remainder() * bottom
                : floor() > other.floor();
    }

    public Ratio min(Ratio other) {
        return isAtLeast(other) ? other : this;
    }

    public Ratio max(Ratio other) {
        return isAtLeast(other) ? this : other;
    }

    private long remainder() {
        return top - floor() * bottom;
    }

    Ratio reduced() {
        long divisor = Gcd.ofSmall(bottom, Math.abs(top));
        return new Ratio(top / divisor, bottom / divisor);
    }
}
