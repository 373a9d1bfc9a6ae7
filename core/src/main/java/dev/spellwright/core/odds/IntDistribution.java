package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Weights;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The exact odds of a whole number, with the statistics that numbers have. */
public final class IntDistribution extends Distribution<Integer> {
    /** A running total is kept only this often, so that all of them take little memory beside the weights. */
    private static final int STRIDE = Polynomial.STRIDE;

    private final int[] ascending;
    private final BigInteger[] weights;
    private volatile BigInteger @Nullable [] runningTotals;

    private IntDistribution(int[] ascending, BigInteger[] weights, BigInteger total) {
        super(new Weights<>(new Boxing(ascending), weights, total));
        this.weights = weights;
        this.ascending = ascending;
    }

    /** Spares a box for each value. */
    private static final class Boxing extends AbstractList<Integer> {
        private final int[] values;

        Boxing(int[] values) {
            this.values = values;
        }

        @Override
        public Integer get(int index) {
            return values[index];
        }

        @Override
        public int size() {
            return values.length;
        }
    }

    /** The odds of ascending values, each in proportion to the weight at its index. A weight may be 0. */
    public static IntDistribution of(int[] values, BigInteger[] weights) {
        if (values.length != weights.length) {
            throw new InvalidValueException("weights", "must be as many as the values");
        }
        int[] possible = new int[values.length];
        BigInteger[] positive = new BigInteger[values.length];
        int size = 0;
        BigInteger total = BigInteger.ZERO;
        for (int i = 0; i < values.length; i++) {
            if (i > 0 && values[i] <= values[i - 1]) {
                throw new InvalidValueException("values", "must ascend");
            }
            if (weights[i].signum() < 0) {
                throw new InvalidValueException("weights", "must not be negative");
            }
            if (weights[i].signum() > 0) {
                possible[size] = values[i];
                positive[size++] = weights[i];
                total = total.add(weights[i]);
            }
        }
        if (size == 0) {
            throw new InvalidValueException("weights", "must not all be 0");
        }
        return new IntDistribution(Arrays.copyOf(possible, size), Arrays.copyOf(positive, size), total);
    }

    static IntDistribution sorting(Distribution<Integer> odds) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < odds.shares.size(); i++) {
            order.add(i);
        }
        order.sort(Comparator.comparing(odds.values::get));
        int[] values = new int[order.size()];
        BigInteger[] weights = new BigInteger[order.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = odds.values.get(order.get(i));
            weights[i] = odds.shares.weight(order.get(i));
        }
        return new IntDistribution(values, weights, odds.total);
    }

    /** The least value that can happen. */
    public int min() {
        return ascending[0];
    }

    /** The greatest value that can happen. */
    public int max() {
        return ascending[ascending.length - 1];
    }

    /** The chance of this value or more. */
    public Fraction atLeast(int least) {
        int index = Arrays.binarySearch(ascending, least);
        return Fraction.of(total.subtract(weightOfFirst(index < 0 ? ~index : index)), total);
    }

    /** The chance of this value or less. */
    public Fraction atMost(int most) {
        int index = Arrays.binarySearch(ascending, most);
        return Fraction.of(weightOfFirst(index < 0 ? ~index : index + 1), total);
    }

    private BigInteger weightOfFirst(int count) {
        BigInteger[] known = runningTotals;
        if (known == null) {
            known = new BigInteger[weights.length / STRIDE + 1];
            known[0] = BigInteger.ZERO;
            for (int i = 1; i < known.length; i++) {
                known[i] = plusWeights(known[i - 1], (i - 1) * STRIDE, i * STRIDE);
            }
            runningTotals = known;
        }
        return plusWeights(known[count / STRIDE], count - count % STRIDE, count);
    }

    private BigInteger plusWeights(BigInteger start, int from, int to) {
        BigInteger sum = start;
        for (int i = from; i < to; i++) {
            sum = sum.add(weights[i]);
        }
        return sum;
    }

    /** The average. */
    public Fraction mean() {
        return Fraction.of(moment(false), total);
    }

    /** The average squared distance from the mean. */
    public Fraction variance() {
        return Fraction.of(moment(true).multiply(total).subtract(moment(false).pow(2)), total.pow(2));
    }

    private BigInteger moment(boolean squared) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < weights.length; i++) {
            long value = ascending[i];
            sum = sum.add(weights[i].multiply(BigInteger.valueOf(squared ? value * value : value)));
        }
        return sum;
    }

    /** The least value whose {@link #atMost} reaches a share from 0 to 1, read as a decimal: 0.5 gives the median. */
    public int quantile(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new InvalidValueException("share", "must be from 0 to 1, but was " + share);
        }
        BigInteger needed = BigDecimal.valueOf(share)
                .multiply(new BigDecimal(total))
                .setScale(0, RoundingMode.CEILING)
                .toBigInteger();
        int low = 0;
        int high = ascending.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (weightOfFirst(middle + 1).compareTo(needed) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return ascending[low];
    }
}
