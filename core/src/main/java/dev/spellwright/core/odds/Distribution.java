package dev.spellwright.core.odds;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.Ordering;
import dev.spellwright.core.arithmetic.WeightSum;
import dev.spellwright.core.arithmetic.Weights;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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
    final Weights<T> shares;
    final List<T> values;
    final BigInteger total;

    private volatile @Nullable Map<T, BigInteger> weightsByValue;

    Distribution(Weights<T> shares) {
        this.shares = shares;
        this.values = shares.values();
        this.total = shares.total();
    }

    /** A value that is certain. */
    public static <T> Distribution<T> certain(T value) {
        return new Distribution<>(Weights.certain(value));
    }

    /** An equal chance for each element, so a value given twice is twice as likely. */
    public static <T> Distribution<T> uniform(Iterable<? extends T> values) {
        WeightSum<T> sum = new WeightSum<>();
        long count = 0;
        for (T value : values) {
            sum.add(value, BigInteger.ONE);
            count++;
        }
        if (count == 0) {
            throw new InvalidValueException("values", "must not be empty");
        }
        return new Distribution<>(sum.over(BigInteger.valueOf(count)));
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
        for (int i = 0; i < shares.size(); i++) {
            if (test.test(values.get(i))) {
                passing = passing.add(shares.weight(i));
            }
        }
        return Fraction.of(passing, total);
    }

    /** The value with the greatest chance; of several, the first in {@link #values()}. */
    public final T likeliest() {
        return values().reduceLeft((best, next) -> weightOf(next).compareTo(weightOf(best)) > 0 ? next : best);
    }

    /** The average of a number taken from each value. */
    public final Fraction mean(ToIntFunction<? super T> function) {
        return mapToInt(function).mean();
    }

    /** The average of a fraction taken from each value, such as a score. */
    public final Fraction meanOf(Function<? super T, Fraction> function) {
        Distribution<Fraction> numbers = map(function);
        return numbers.values()
                .foldLeft(Fraction.ZERO, (sum, number) -> sum.plus(number.times(numbers.chanceOf(number))));
    }

    /** Gives each value with a whole number that is in proportion to its chance, with no fraction to reduce. */
    public final void forEachWeight(BiConsumer<? super T, BigInteger> visitor) {
        for (int i = 0; i < shares.size(); i++) {
            visitor.accept(values.get(i), shares.weight(i));
        }
    }

    /** The sum of the {@link #forEachWeight weights}. */
    public final BigInteger totalWeight() {
        return total;
    }

    /** The odds of a function of the value. */
    public final <U> Distribution<U> map(Function<? super T, ? extends U> function) {
        WeightSum<U> sum = new WeightSum<>();
        for (int i = 0; i < shares.size(); i++) {
            sum.add(function.apply(values.get(i)), shares.weight(i));
        }
        return new Distribution<>(sum.over(total));
    }

    /** The odds of a number taken from the value, which have a mean and quantiles. */
    public final IntDistribution mapToInt(ToIntFunction<? super T> function) {
        return IntDistribution.sorting(map(function::applyAsInt));
    }

    /** The odds of what follows, where the value decides what is rolled next. */
    public final <U> Distribution<U> flatMap(Function<? super T, ? extends Distribution<? extends U>> next) {
        WeightSum<U> sum = new WeightSum<>();
        for (int i = 0; i < shares.size(); i++) {
            Distribution<? extends U> odds = next.apply(values.get(i));
            sum.addAll(odds.shares, shares.weight(i));
        }
        return new Distribution<>(sum.over(total));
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
            for (int i = 0; i < shares.size(); i++) {
                known.put(values.get(i), shares.weight(i));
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
        for (int i = 0; i < shares.size(); i++) {
            if (!shares.weight(i)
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
