package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Whole weights on whole values, read as the sum of {@code weight * x^value}. The odds of a sum are then the product of
 * its parts' polynomials. Weights are negative only on the way to an answer.
 */
public final class Polynomial {
    public static final Polynomial ONE = certain(0);

    static final Polynomial NOTHING = new Terms(0).build();

    /** How many weights of a distribution share each running total that it keeps. */
    public static final int STRIDE = 16;

    /** Ascending, each with a weight that is not 0. */
    final int[] values;

    final BigInteger[] weights;

    Polynomial(int[] values, BigInteger[] weights) {
        this.values = values;
        this.weights = weights;
    }

    public static Polynomial certain(int value) {
        return new Polynomial(new int[] {value}, new BigInteger[] {BigInteger.ONE});
    }

    /** From the weights of consecutive values, in which null stands for 0. */
    static Polynomial dense(int least, @Nullable BigInteger[] weights) {
        Terms terms = new Terms(weights.length);
        for (int i = 0; i < weights.length; i++) {
            terms.add(least + i, weights[i]);
        }
        return terms.build();
    }

    /** Collects terms in ascending order, and leaves out those of no weight. */
    static final class Terms {
        private final int[] values;
        private final BigInteger[] weights;
        private int size;

        Terms(int most) {
            values = new int[most];
            weights = new BigInteger[most];
        }

        void add(int value, @Nullable BigInteger weight) {
            if (weight != null && weight.signum() != 0) {
                values[size] = value;
                weights[size++] = weight;
            }
        }

        Polynomial build() {
            return size == values.length
                    ? new Polynomial(values, weights)
                    : new Polynomial(Arrays.copyOf(values, size), Arrays.copyOf(weights, size));
        }
    }

    int size() {
        return values.length;
    }

    int min() {
        return values[0];
    }

    int max() {
        return values[values.length - 1];
    }

    /** How many values there are from the least to the greatest, with or without weight. */
    long span() {
        return (long) max() - min() + 1;
    }

    /** The length of the largest weight. */
    int bits() {
        int bits = 0;
        for (BigInteger weight : weights) {
            bits = Math.max(bits, weight.bitLength());
        }
        return bits;
    }

    BigInteger total(Meter meter) {
        Work.charge(meter, size() * Work.adding(bits()));
        BigInteger total = BigInteger.ZERO;
        for (BigInteger weight : weights) {
            total = total.add(weight);
        }
        return total;
    }

    /** The odds of a function of the value. */
    public Polynomial map(IntUnaryOperator function, Meter meter) {
        int[] mapped = new int[size()];
        Arrays.setAll(mapped, i -> function.applyAsInt(values[i]));
        if (Arrays.equals(mapped, values)) {
            return this;
        }
        int least = mapped[0];
        int most = least;
        for (int value : mapped) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        Work.charge(meter, size() * Work.adding(bits()));
        Gather results = new Gather(size(), least, most, meter);
        for (int i = 0; i < size(); i++) {
            results.add(mapped[i], weights[i]);
        }
        return results.total();
    }

    /** The part above a value, or below it. */
    Polynomial beyond(int value, boolean above, Meter meter) {
        int index = Arrays.binarySearch(values, value);
        return above
                ? slice(index < 0 ? ~index : index + 1, size(), meter)
                : slice(0, index < 0 ? ~index : index, meter);
    }

    Polynomial slice(int from, int to, Meter meter) {
        Work.charge(meter, Work.slots(to - from) / 2);
        return new Polynomial(Arrays.copyOfRange(values, from, to), Arrays.copyOfRange(weights, from, to));
    }

    /** Whether it reads the same from both ends. */
    boolean isSymmetric() {
        for (int i = 0, j = size() - 1; i <= j; i++, j--) {
            if (values[i] - min() != max() - values[j] || !weights[i].equals(weights[j])) {
                return false;
            }
        }
        return true;
    }

    /** The odds of the value plus a constant. */
    public Polynomial shifted(int by, Meter meter) {
        if (by == 0) {
            return this;
        }
        Work.charge(meter, Work.slots(size()) / 4);
        int[] moved = new int[size()];
        Arrays.setAll(moved, i -> values[i] + by);
        return new Polynomial(moved, weights);
    }

    Polynomial fromZero(Meter meter) {
        return shifted(-min(), meter);
    }

    /** The odds of minus the value. */
    public Polynomial negated(Meter meter) {
        Work.charge(meter, Work.slots(size()) / 2);
        Terms terms = new Terms(size());
        for (int i = size() - 1; i >= 0; i--) {
            terms.add(-values[i], weights[i]);
        }
        return terms.build();
    }

    /** This times {@code 1 - x}: the steps from each weight to the next, of which a fair die has only two. */
    Polynomial steps(Meter meter) {
        int count = stepCount();
        Work.charge(meter, Work.slots(count) + count * Work.keeping(bits()));
        Terms terms = new Terms(count);
        for (int i = 0; i < size(); i++) {
            if (!follows(i)) {
                terms.add(values[i], weights[i]);
            } else if (!weights[i].equals(weights[i - 1])) {
                terms.add(values[i], weights[i].subtract(weights[i - 1]));
            }
            if (!follows(i + 1)) {
                terms.add(values[i] + 1, weights[i].negate());
            }
        }
        return terms.build();
    }

    int stepCount() {
        int count = 0;
        for (int i = 0; i < size(); i++) {
            if (!follows(i)) {
                count += 2;
            } else if (!weights[i].equals(weights[i - 1])) {
                count++;
            }
        }
        return count;
    }

    private boolean follows(int index) {
        return index > 0 && index < size() && values[index] == values[index - 1] + 1;
    }

    /** Undoes {@link #steps}. */
    Polynomial runningSums(Meter meter) {
        Work.charge(meter, Work.slots((double) span()) + size() * Work.keeping(bits()));
        BigInteger[] sums = new BigInteger[max() - min()];
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < size() - 1; i++) {
            sum = sum.add(weights[i]);
            Arrays.fill(sums, values[i] - min(), values[i + 1] - min(), sum);
        }
        return dense(min(), sums);
    }

    /** The odds of the sum of this value and an independent one. */
    Polynomial times(Polynomial other, Meter meter) {
        if (size() == 0 || other.size() == 0) {
            return NOTHING;
        }
        return Pairs.combine(this, other, Integer::sum, min() + other.min(), max() + other.max(), meter);
    }

    /** The derivative, times {@code x} and a factor. */
    Polynomial slope(long factor) {
        Terms terms = new Terms(size());
        for (int i = 0; i < size(); i++) {
            terms.add(values[i], weights[i].multiply(BigInteger.valueOf(factor * values[i])));
        }
        return terms.build();
    }

    /** Adds the weights of equal values. */
    Polynomial plus(Polynomial other) {
        Terms terms = new Terms(size() + other.size());
        for (int value : valuesWith(other)) {
            terms.add(value, weightOf(value).add(other.weightOf(value)));
        }
        return terms.build();
    }

    /** The values of either polynomial, in order. */
    int[] valuesWith(Polynomial other) {
        int[] both = Arrays.copyOf(values, size() + other.size());
        System.arraycopy(other.values, 0, both, size(), other.size());
        Arrays.sort(both);
        int distinct = 0;
        for (int value : both) {
            if (distinct == 0 || value != both[distinct - 1]) {
                both[distinct++] = value;
            }
        }
        return Arrays.copyOf(both, distinct);
    }

    BigInteger weightOf(int value) {
        int index = Arrays.binarySearch(values, value);
        return index < 0 ? BigInteger.ZERO : weights[index];
    }

    /** Hands the values and weights over to be summed. */
    public <T> T finish(Meter meter, BiFunction<int[], BigInteger[], T> distribution) {
        // Weights that share one number were cheap to make, but summing them is not, and nor are running totals.
        int bits = bits();
        Work.charge(meter, size() * (Work.adding(bits) + Work.keeping(bits) / STRIDE));
        return distribution.apply(values, weights);
    }
}
