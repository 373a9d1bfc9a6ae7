package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The exact odds of a whole number, with the statistics that numbers have. */
public final class IntDistribution extends Distribution<Integer> {
    /** The values must ascend. */
    private IntDistribution(List<Integer> values, BigInteger[] weights, BigInteger total) {
        super(values, weights, total);
    }

    /** The odds of ascending values, each in proportion to the weight at its index. A weight may be 0. */
    public static IntDistribution of(int[] values, BigInteger[] weights) {
        if (values.length != weights.length) {
            throw new InvalidValueException("weights", "must be as many as the values");
        }
        List<Integer> possible = new ArrayList<>(values.length);
        List<BigInteger> positive = new ArrayList<>(values.length);
        BigInteger total = BigInteger.ZERO;
        for (int i = 0; i < values.length; i++) {
            if (i > 0 && values[i] <= values[i - 1]) {
                throw new InvalidValueException("values", "must ascend");
            }
            if (weights[i].signum() < 0) {
                throw new InvalidValueException("weights", "must not be negative");
            }
            if (weights[i].signum() > 0) {
                possible.add(values[i]);
                positive.add(weights[i]);
                total = total.add(weights[i]);
            }
        }
        if (possible.isEmpty()) {
            throw new InvalidValueException("weights", "must not all be 0");
        }
        return new IntDistribution(possible, positive.toArray(new BigInteger[0]), total);
    }

    static IntDistribution sorting(Distribution<Integer> odds) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < odds.weights.length; i++) {
            order.add(i);
        }
        order.sort(Comparator.comparing(odds.values::get));
        List<Integer> values = new ArrayList<>();
        BigInteger[] weights = new BigInteger[order.size()];
        for (int index : order) {
            weights[values.size()] = odds.weights[index];
            values.add(odds.values.get(index));
        }
        return new IntDistribution(values, weights, odds.total);
    }

    /** The least value that can happen. */
    public int min() {
        return values.get(0);
    }

    /** The greatest value that can happen. */
    public int max() {
        return values.get(values.size() - 1);
    }

    /** The chance of this value or more. */
    public Fraction atLeast(int least) {
        return chanceThat(value -> value >= least);
    }

    /** The chance of this value or less. */
    public Fraction atMost(int most) {
        return chanceThat(value -> value <= most);
    }

    /** The average. */
    public Fraction mean() {
        return Fraction.of(moment(1), total);
    }

    /** The average squared distance from the mean. */
    public Fraction variance() {
        return Fraction.of(moment(2).multiply(total).subtract(moment(1).pow(2)), total.pow(2));
    }

    private BigInteger moment(int power) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < weights.length; i++) {
            sum = sum.add(weights[i].multiply(BigInteger.valueOf(values.get(i)).pow(power)));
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
        int index = 0;
        for (BigInteger reached = weights[0]; reached.compareTo(needed) < 0; reached = reached.add(weights[index])) {
            index++;
        }
        return values.get(index);
    }
}
