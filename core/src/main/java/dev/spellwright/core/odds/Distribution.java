package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.Ordering;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The exact chance of each value that something can have. The chances add up to 1.
 *
 * @param <T> the values, which must have {@code equals} and {@code hashCode}
 */
public sealed class Distribution<T> permits IntDistribution {
    /** Distinct, each with the positive weight at its index. */
    final List<T> values;

    final BigInteger[] weights;
    final BigInteger total;

    private volatile @Nullable Map<T, BigInteger> weightsByValue;

    Distribution(List<T> values, BigInteger[] weights, BigInteger total) {
        this.values = values;
        this.weights = weights;
        this.total = total;
    }

    /** A value that is certain. */
    public static <T> Distribution<T> certain(T value) {
        Sum<T> sum = new Sum<>();
        sum.add(value, BigInteger.ONE);
        return sum.over(BigInteger.ONE);
    }

    /** An equal chance for each element, so a value given twice is twice as likely. */
    public static <T> Distribution<T> uniform(Iterable<? extends T> values) {
        Sum<T> sum = new Sum<>();
        long count = 0;
        for (T value : values) {
            sum.add(value, BigInteger.ONE);
            count++;
        }
        if (count == 0) {
            throw new InvalidValueException("values", "must not be empty");
        }
        return sum.over(BigInteger.valueOf(count));
    }

    /** The values that can happen: in their natural order if they have one, or else in the order found. */
    public final IndexedSeq<T> values() {
        return Ordering.naturalIfAny(Vector.ofAll(values));
    }

    /** The chance of one value, which is 0 if it cannot happen. */
    public final Fraction chanceOf(T value) {
        return Fraction.of(weightOf(value), total);
    }

    /** The chance of a value that passes a test. */
    public final Fraction chanceThat(Predicate<? super T> test) {
        BigInteger passing = BigInteger.ZERO;
        for (int i = 0; i < weights.length; i++) {
            if (test.test(values.get(i))) {
                passing = passing.add(weights[i]);
            }
        }
        return Fraction.of(passing, total);
    }

    /** The value with the greatest chance; of several, the first in {@link #values()}. */
    public final T likeliest() {
        return values().reduceLeft((best, next) -> weightOf(next).compareTo(weightOf(best)) > 0 ? next : best);
    }

    /** The odds of a function of the value. */
    public final <U> Distribution<U> map(Function<? super T, ? extends U> function) {
        Sum<U> sum = new Sum<>();
        for (int i = 0; i < weights.length; i++) {
            sum.add(function.apply(values.get(i)), weights[i]);
        }
        return sum.over(total);
    }

    /** The odds of a number taken from the value, which have a mean and quantiles. */
    public final IntDistribution mapToInt(ToIntFunction<? super T> function) {
        return IntDistribution.sorting(map(function::applyAsInt));
    }

    /** The odds of what follows, where the value decides what is rolled next. */
    public final <U> Distribution<U> flatMap(Function<? super T, ? extends Distribution<? extends U>> next) {
        Sum<U> sum = new Sum<>();
        for (int i = 0; i < weights.length; i++) {
            sum.addAll(next.apply(values.get(i)), weights[i]);
        }
        return sum.over(total);
    }

    /** The odds of a function of this value and an independent one. It visits every pair. */
    public final <U, V> Distribution<V> combine(
            Distribution<U> other, BiFunction<? super T, ? super U, ? extends V> function) {
        return flatMap(mine -> other.<V>map(theirs -> function.apply(mine, theirs)));
    }

    private BigInteger weightOf(@Nullable Object value) {
        Map<T, BigInteger> known = weightsByValue;
        if (known == null) {
            known = new HashMap<>();
            for (int i = 0; i < weights.length; i++) {
                known.put(values.get(i), weights[i]);
            }
            weightsByValue = known;
        }
        return known.getOrDefault(value, BigInteger.ZERO);
    }

    /** Two distributions are equal if they give every value the same chance. */
    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof Distribution<?> that)) {
            return false;
        }
        // Both add up to 1, so agreeing on these values leaves the other no more.
        for (int i = 0; i < weights.length; i++) {
            if (!weights[i]
                    .multiply(that.total)
                    .equals(that.weightOf(values.get(i)).multiply(total))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public final int hashCode() {
        int hash = 0;
        for (T value : values) {
            hash += value.hashCode();
        }
        return hash;
    }

    @Override
    public final String toString() {
        return values().map(value -> value + ": " + chanceOf(value)).mkString("{", ", ", "}");
    }
}
