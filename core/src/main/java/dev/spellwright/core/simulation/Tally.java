package dev.spellwright.core.simulation;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.Ordering;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How often each answer came up in a simulation.
 *
 * @param <T> the answers
 */
public final class Tally<T> {
    private final Map<T, Long> counts = new HashMap<>();
    private final long trials;

    private Tally(Iterable<? extends Map.Entry<? extends T, Long>> entries) {
        long sum = 0;
        for (Map.Entry<? extends T, Long> entry : entries) {
            if (entry.getValue() < 0) {
                throw new InvalidValueException("counts", "must not be negative");
            }
            sum = Math.addExact(sum, entry.getValue());
            if (entry.getValue() > 0) {
                counts.merge(requireNonNull(entry.getKey(), "value"), entry.getValue(), Long::sum);
            }
        }
        trials = sum;
    }

    /** A tally of known counts, such as ones sent from another machine. */
    public static <T> Tally<T> of(Map<? extends T, Long> counts) {
        return new Tally<>(counts.entrySet());
    }

    /** How many trials it holds. */
    public long trials() {
        return trials;
    }

    /** The answers that came up: in their natural order if they have one, or else in the order of their text. */
    public IndexedSeq<T> values() {
        return Ordering.naturalIfAny(Vector.ofAll(counts.keySet()).sortBy(Object::toString));
    }

    /** How many trials gave an answer. */
    public long countOf(T value) {
        return counts.getOrDefault(value, 0L);
    }

    /** The estimated chance of one answer. */
    public Estimate chanceOf(T value) {
        return Estimate.ofShare(countOf(value), trials);
    }

    /** The estimated chance of an answer that passes a test. */
    public Estimate chanceThat(Predicate<? super T> test) {
        return map(test::test).chanceOf(true);
    }

    /** The estimated mean of a number taken from each answer. It needs at least two trials. */
    public Estimate mean(ToIntFunction<? super T> function) {
        return meanOf(function::applyAsInt);
    }

    /** The estimated mean of a number that need not be whole, such as a score. It needs at least two trials. */
    public Estimate meanOf(ToDoubleFunction<? super T> function) {
        if (trials < 2) {
            throw new InvalidValueException("trials", "must be 2 or more for a mean, but was " + trials);
        }
        // Summed in ascending order, since the rounding of a sum depends on its order.
        Tally<Double> numbers = map(function::applyAsDouble);
        double sum = 0;
        for (double number : numbers.values()) {
            sum += number * (double) numbers.countOf(number);
        }
        double mean = sum / trials;
        double squares = 0;
        for (double number : numbers.values()) {
            squares += (number - mean) * (number - mean) * (double) numbers.countOf(number);
        }
        return Estimate.ofMean(mean, Math.sqrt(squares / (trials - 1) / trials));
    }

    /** The tally of a function of each answer. */
    public <U> Tally<U> map(Function<? super T, ? extends U> function) {
        Map<U, Long> mapped = new HashMap<>();
        counts.forEach((value, count) -> mapped.merge(function.apply(value), count, Long::sum));
        return of(mapped);
    }

    /** This tally with another, which must be of other trials or another seed. */
    public Tally<T> plus(Tally<T> other) {
        return new Tally<>(Vector.ofAll(counts.entrySet()).appendAll(other.counts.entrySet()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tally<?> that && counts.equals(that.counts);
    }

    @Override
    public int hashCode() {
        return counts.hashCode();
    }

    @Override
    public String toString() {
        return values().map(value -> value + ": " + countOf(value)).mkString("{", ", ", "}");
    }
}
