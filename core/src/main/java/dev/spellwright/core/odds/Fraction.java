package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.Gcd;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An exact rational number, in lowest terms with a positive denominator. */
public final class Fraction implements Comparable<Fraction> {
    /** The chance of the impossible. */
    public static final Fraction ZERO = new Fraction(BigInteger.ZERO, BigInteger.ONE);

    /** The chance of the certain. */
    public static final Fraction ONE = new Fraction(BigInteger.ONE, BigInteger.ONE);

    /** The score of a draw. */
    public static final Fraction HALF = new Fraction(BigInteger.ONE, BigInteger.valueOf(2));

    private static final int PERMILLE = 1000;
    private static final int BITS_IN_A_DOUBLE = 53;

    private final BigInteger numerator;
    private final BigInteger denominator;

    private Fraction(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /** One number over another. */
    public static Fraction of(long numerator, long denominator) {
        return of(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /** One number over another. */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) {
            throw new InvalidValueException("denominator", "must not be 0");
        }
        BigInteger gcd = Gcd.of(numerator, denominator);
        BigInteger divisor = denominator.signum() < 0 ? gcd.negate() : gcd;
        return new Fraction(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** The number above the line, which carries the sign. */
    public BigInteger numerator() {
        return numerator;
    }

    /** The number below the line. */
    public BigInteger denominator() {
        return denominator;
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        return of(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /** The product. */
    public Fraction times(Fraction other) {
        return of(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /** The quotient. */
    public Fraction dividedBy(Fraction other) {
        return of(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** The value as a double, even when both parts are too large for one. */
    public double toDouble() {
        if (numerator.bitLength() <= BITS_IN_A_DOUBLE && denominator.bitLength() <= BITS_IN_A_DOUBLE) {
            return (double) numerator.longValue() / (double) denominator.longValue();
        }
        int shift = Long.SIZE + denominator.bitLength() - numerator.bitLength();
        BigInteger[] parts = numerator
                .abs()
                .shiftLeft(Math.max(shift, 0))
                .divideAndRemainder(denominator.shiftLeft(Math.max(-shift, 0)));
        // The quotient has more bits than a double. Its last marks a remainder, so that it rounds the right way.
        BigInteger quotient = parts[1].signum() == 0 ? parts[0] : parts[0].setBit(0);
        return numerator.signum() * Math.scalb(quotient.doubleValue(), -shift);
    }

    /** A percentage to one decimal place, such as "81.5%". Only 0 shows as "0%" and only 1 as "100%". */
    public String toPercent() {
        BigDecimal permille = new BigDecimal(numerator.multiply(BigInteger.valueOf(PERMILLE)))
                .divide(new BigDecimal(denominator), 0, RoundingMode.HALF_UP);
        if (permille.signum() == 0 && numerator.signum() > 0) {
            return "<0.1%";
        }
        if (permille.compareTo(BigDecimal.valueOf(PERMILLE)) == 0 && compareTo(ONE) < 0) {
            return ">99.9%";
        }
        return permille.movePointLeft(1).stripTrailingZeros().toPlainString() + "%";
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** The fraction as "9/10", or as a whole number. */
    @Override
    public String toString() {
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
