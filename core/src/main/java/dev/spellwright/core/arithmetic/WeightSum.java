package dev.spellwright.core.arithmetic;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up weights by value, merging equal values, on the way to a {@link Weights}. */
public final class WeightSum<T> {
    /** Up to here, comparing with each value is quicker than hashing. */
    private static final int FEW = 8;

    private final List<T> values = new ArrayList<>();
    private final List<BigInteger> weights = new ArrayList<>();
    private @Nullable Map<T, Integer> positions;
    /** What a weight of 1 is worth: a multiple of every denominator seen, so that all weights stay whole. */
    private BigInteger scale = BigInteger.ONE;

    public int size() {
        return values.size();
    }

    public void add(T value, BigInteger weight) {
        addScaled(value, times(weight, scale));
    }

    /** Shares a weight out over a distribution. */
    public void addAll(Weights<? extends T> odds, BigInteger weight) {
        BigInteger factor = times(weight, admit(odds.total()));
        for (int i = 0; i < odds.size(); i++) {
            addScaled(odds.value(i), times(odds.weight(i), factor));
        }
    }

    /** The weights so far, as shares of a whole. */
    public Weights<T> over(BigInteger whole) {
        return new Weights<>(values, weights.toArray(new BigInteger[0]), times(whole, scale));
    }

    /** Grows the scale to a multiple of the denominator, and gives their quotient. */
    private BigInteger admit(BigInteger denominator) {
        if (scale.equals(denominator)) {
            return BigInteger.ONE;
        }
        // Usually one divides the other, and a remainder is far cheaper than the gcd of large numbers.
        BigInteger smaller = scale.min(denominator);
        BigInteger common = smaller.gcd(scale.max(denominator).remainder(smaller));
        BigInteger quotient = scale.divide(common);
        BigInteger growth = denominator.divide(common);
        if (!growth.equals(BigInteger.ONE)) {
            scale = scale.multiply(growth);
            weights.replaceAll(growth::multiply);
        }
        return quotient;
    }

    private void addScaled(T value, BigInteger weight) {
        int position = positionOf(requireNonNull(value, "value"));
        if (position < 0) {
            values.add(value);
            weights.add(weight);
        } else {
            weights.set(position, weights.get(position).add(weight));
        }
    }

    /** Where the value is, or -1 if it is about to be added at the end. */
    private int positionOf(T value) {
        if (positions == null) {
            if (values.size() < FEW) {
                return values.indexOf(value);
            }
            positions = new HashMap<>();
            for (T known : values) {
                positions.put(known, positions.size());
            }
        }
        Integer position = positions.putIfAbsent(value, values.size());
        return position == null ? -1 : position;
    }

    public static BigInteger times(BigInteger a, BigInteger b) {
        return b.equals(BigInteger.ONE) ? a : a.equals(BigInteger.ONE) ? b : a.multiply(b);
    }
}
