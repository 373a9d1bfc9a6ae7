package dev.spellwright.core.arithmetic;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;

/** Distinct values, each with a positive whole weight out of a total. Nothing that it is given may change afterwards. */
public final class Weights<T> {
    private static final BigInteger[] ONLY = {BigInteger.ONE};

    private final java.util.List<T> values;
    private final BigInteger[] weights;
    private final BigInteger total;

    public Weights(java.util.List<T> values, BigInteger[] weights, BigInteger total) {
        this.values = values;
        this.weights = weights;
        this.total = total;
    }

    public static <T> Weights<T> certain(T value) {
        return new Weights<>(java.util.Collections.singletonList(requireNonNull(value, "value")), ONLY, BigInteger.ONE);
    }

    public int size() {
        return weights.length;
    }

    public java.util.List<T> values() {
        return values;
    }

    public T value(int index) {
        return values.get(index);
    }

    public BigInteger weight(int index) {
        return weights[index];
    }

    public BigInteger total() {
        return total;
    }
}
