package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects weights in any order, and adds up those of equal values. */
final class Gather {
    /** Up to this many slots for each weight, an array of all values is quicker than sorting. */
    private static final int DENSE = 2;

    private static final double WORK_OF_STARTING = 100;
    private static final double WORK_OF_SORTING_ONE = 100;

    private final int min;
    private final @Nullable BigInteger[] weights;
    /** For sorting: each value in the high half, and the index of its weight in the low half. */
    private final long @Nullable [] keys;

    private int size;

    /** For exactly {@code count} weights, of values from {@code min} to {@code max}. The caller pays for the numbers. */
    Gather(double count, long min, long max, Meter meter) {
        double span = (double) (max - min + 1);
        boolean dense = span <= DENSE * count;
        Work.charge(
                meter, WORK_OF_STARTING + (dense ? Work.slots(span) : Work.slots(count) + count * WORK_OF_SORTING_ONE));
        this.min = (int) min;
        this.weights = new BigInteger[(int) (dense ? span : count)];
        this.keys = dense ? null : new long[weights.length];
    }

    void add(int value, BigInteger weight) {
        if (keys == null) {
            weights[value - min] = sum(weights[value - min], weight);
        } else {
            keys[size] = ((long) value << Integer.SIZE) | size;
            weights[size++] = weight;
        }
    }

    Polynomial total() {
        if (keys == null) {
            return Polynomial.dense(min, weights);
        }
        Arrays.sort(keys);
        Polynomial.Terms terms = new Polynomial.Terms(size);
        BigInteger weight = null;
        for (int i = 0; i < size; i++) {
            int value = (int) (keys[i] >> Integer.SIZE);
            weight = sum(weight, weights[(int) keys[i]]);
            if (i + 1 == size || keys[i + 1] >> Integer.SIZE != value) {
                terms.add(value, weight);
                weight = null;
            }
        }
        return terms.build();
    }

    /** Null stands for a sum of nothing. */
    static @Nullable BigInteger sum(@Nullable BigInteger a, @Nullable BigInteger b) {
        return a == null ? b : b == null ? a : a.add(b);
    }

    /** Makes no new number where a factor is 1. */
    static BigInteger product(BigInteger a, BigInteger b) {
        return a.equals(BigInteger.ONE) ? b : b.equals(BigInteger.ONE) ? a : a.multiply(b);
    }
}
