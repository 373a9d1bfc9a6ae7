package dev.spellwright.core.arithmetic;

import java.math.BigInteger;

/**
 * Greatest common divisors by Lehmer's method. {@link BigInteger#gcd} takes a pass over both numbers for every bit or
 * two, which would be most of the cost of reading large odds; this takes one for about every 30.
 */
public final class Gcd {
    /** Leading bits that, with a cofactor added, still fit a long. */
    private static final int LEADING_BITS = 62;

    private Gcd() {}

    public static BigInteger of(BigInteger first, BigInteger second) {
        if (first.signum() == 0 || second.signum() == 0) {
            return first.add(second).abs();
        }
        int twos = Math.min(first.getLowestSetBit(), second.getLowestSetBit());
        BigInteger a = first.abs().shiftRight(first.getLowestSetBit());
        BigInteger b = second.abs().shiftRight(second.getLowestSetBit());
        return ofOrdered(a.max(b), a.min(b)).shiftLeft(twos);
    }

    private static BigInteger ofOrdered(BigInteger larger, BigInteger smaller) {
        while (smaller.bitLength() > LEADING_BITS) {
            int shift = larger.bitLength() - LEADING_BITS;
            long[] by = steps(
                    larger.shiftRight(shift).longValue(),
                    smaller.shiftRight(shift).longValue());
            BigInteger previous = larger;
            if (by[1] == 0) {
                larger = smaller;
                smaller = previous.remainder(smaller);
            } else {
                larger = mix(previous, by[0], smaller, by[1]);
                smaller = mix(previous, by[2], smaller, by[3]);
            }
        }
        if (smaller.signum() == 0) {
            return larger;
        }
        long x = smaller.longValue();
        long y = larger.bitLength() < Long.SIZE
                ? larger.longValue()
                : larger.remainder(smaller).longValue();
        return BigInteger.valueOf(ofSmall(x, y));
    }

    /** Of numbers that are not negative. */
    static long ofSmall(long x, long y) {
        while (y != 0) {
            long remainder = x % y;
            x = y;
            y = remainder;
        }
        return x;
    }

    /** As a 2 by 2 matrix, the steps of Euclid's algorithm that are the same whatever follows the leading bits. */
    private static long[] steps(long x, long y) {
        long a = 1;
        long b = 0;
        long c = 0;
        long d = 1;
        while (y + c != 0 && y + d != 0) {
            long quotient = (x + a) / (y + c);
            if (quotient != (x + b) / (y + d)) {
                break;
            }
            long nextC = a - quotient * c;
            long nextD = b - quotient * d;
            long nextY = x - quotient * y;
            a = c;
            b = d;
            x = y;
            c = nextC;
            d = nextD;
            y = nextY;
        }
        return new long[] {a, b, c, d};
    }

    private static BigInteger mix(BigInteger x, long ofX, BigInteger y, long ofY) {
        return x.multiply(BigInteger.valueOf(ofX)).add(y.multiply(BigInteger.valueOf(ofY)));
    }
}
