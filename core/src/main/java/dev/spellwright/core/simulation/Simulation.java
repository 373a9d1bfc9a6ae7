package dev.spellwright.core.simulation;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.rules.Require;
import io.vavr.control.Either;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Answers a question by trials. Trial {@code n} rolls on {@code Dice.seeded(seed).fork(n)}, so the tally depends on the
 * seed and the range of trials alone. Memory grows with the number of different answers, not of trials.
 *
 * @param <T> the answers, which must have {@code equals} and {@code hashCode}
 */
public final class Simulation<T> {
    private static final int MAX_THREADS = 1024;
    private static final int ONE_FOR_EACH_CORE = 0;
    private static final long MAX_TRIALS = 1_000_000_000_000_000L;

    private final Function<Dice, Either<Refusal, T>> trial;
    private final int threads;
    private final LongConsumer progress;
    private final BooleanSupplier cancelled;

    private Simulation(
            Function<Dice, Either<Refusal, T>> trial, int threads, LongConsumer progress, BooleanSupplier cancelled) {
        this.trial = requireNonNull(trial, "trial");
        this.threads = threads;
        this.progress = requireNonNull(progress, "progress");
        this.cancelled = requireNonNull(cancelled, "cancelled");
    }

    /** Simulates a question that exact odds could also answer. */
    public static <T> Simulation<T> of(Question<T> question) {
        return of(question::trial);
    }

    /** Simulates anything done with dice, such as a roll or a game. The function is called from several threads. */
    public static <T> Simulation<T> of(Function<Dice, Either<Refusal, T>> trial) {
        return new Simulation<>(trial, ONE_FOR_EACH_CORE, done -> {}, () -> false);
    }

    /** This simulation on 1 to 1,024 threads, the caller's included, in place of one for each core. */
    public Simulation<T> withThreads(int threads) {
        return new Simulation<>(trial, Require.range("threads", threads, 1, MAX_THREADS), progress, cancelled);
    }

    /** This simulation, telling a listener on the caller's thread how many trials of the run are done. */
    public Simulation<T> withProgress(LongConsumer progress) {
        return new Simulation<>(trial, threads, progress, cancelled);
    }

    /**
     * This simulation, stopping early once a test on the caller's thread says so. Interrupting that thread does the same.
     * The tally then holds an unbroken run from the first trial, and {@link Tally#trials()} says how long.
     */
    public Simulation<T> withCancellation(BooleanSupplier cancelled) {
        return new Simulation<>(trial, threads, progress, cancelled);
    }

    /** Runs so many trials, up to 10<sup>15</sup>. If any is refused, gives the earliest one's refusal. */
    public Either<Refusal, Tally<T>> run(long seed, long trials) {
        return runRange(seed, 0, require("trials", trials, 0));
    }

    /** Runs the trials numbered from {@code from} to just before {@code to}. Tallies of ranges add up to the whole. */
    public Either<Refusal, Tally<T>> runRange(long seed, long from, long to) {
        require("to", to, require("from", from, 0));
        // Asked only now, since a browser's worker may not say.
        int count = threads == ONE_FOR_EACH_CORE
                ? Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS)
                : threads;
        return new Run<>(trial, Dice.seeded(seed), from, to, count).finish(progress, cancelled);
    }

    private static long require(String field, long value, long min) {
        if (value < min || value > MAX_TRIALS) {
            throw new InvalidValueException(field, "must be from " + min + " to " + MAX_TRIALS + ", but was " + value);
        }
        return value;
    }
}
