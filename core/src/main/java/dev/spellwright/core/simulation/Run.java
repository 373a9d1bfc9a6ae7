package dev.spellwright.core.simulation;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a simulation. Threads claim batches in order and finish every batch that they claim, so a run that stops
 * early has done an unbroken range, and the earliest failure is the same however many threads there are.
 */
final class Run<T> {
    private static final long LARGEST_BATCH = 256;
    private static final long BATCHES_FOR_A_THREAD = 256;

    private final Function<Dice, Either<Refusal, T>> trial;
    private final Dice dice;
    private final long to;
    private final int threads;
    private final long batch;
    private final AtomicLong unclaimed;
    private final AtomicLong done = new AtomicLong();
    private final Map<T, Long> totals = new HashMap<>();
    private volatile boolean stopped;

    private long firstFailure = Long.MAX_VALUE;
    /** Gives the refusal, or throws what the trial threw. */
    private @Nullable Supplier<Refusal> failure;

    Run(Function<Dice, Either<Refusal, T>> trial, Dice dice, long from, long to, int threads) {
        this.trial = trial;
        this.dice = dice;
        this.to = to;
        this.threads = threads;
        this.batch = Math.max(1, Math.min(LARGEST_BATCH, (to - from) / threads / BATCHES_FOR_A_THREAD));
        this.unclaimed = new AtomicLong(from);
    }

    Either<Refusal, Tally<T>> finish(LongConsumer progress, BooleanSupplier cancelled) {
        List<Thread> others = new ArrayList<>();
        try {
            for (int i = 1; i < threads; i++) {
                Thread other = new Thread(() -> work(() -> {}), "spellwright-simulation");
                other.start();
                others.add(other);
            }
            work(() -> {
                progress.accept(done.get());
                if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
                    stopped = true;
                }
            });
        } finally {
            // Also when the host's listener throws: no thread outlives the call.
            stopped = true;
            others.forEach(Run::await);
        }
        progress.accept(done.get());
        return failure == null ? Either.right(Tally.of(totals)) : Either.left(failure.get());
    }

    /** An interrupt has already stopped the run, and is left for the caller to see. */
    private static void await(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void work(Runnable beforeBatch) {
        Map<T, long[]> counts = new HashMap<>();
        for (beforeBatch.run(); !stopped; beforeBatch.run()) {
            long first = unclaimed.getAndAdd(batch);
            if (first >= to) {
                break;
            }
            runBatch(first, Math.min(first + batch, to), counts);
        }
        synchronized (this) {
            counts.forEach((answer, count) -> totals.merge(answer, count[0], Long::sum));
        }
    }

    private void runBatch(long first, long end, Map<T, long[]> counts) {
        for (long number = first; number < end; number++) {
            try {
                Either<Refusal, T> answer = trial.apply(dice.fork(number));
                if (answer.isLeft()) {
                    fail(number, answer::getLeft);
                    return;
                }
                counts.computeIfAbsent(answer.get(), unseen -> new long[1])[0]++;
            } catch (RuntimeException | Error thrown) {
                fail(number, () -> {
                    throw thrown;
                });
                return;
            }
        }
        done.addAndGet(end - first);
    }

    private synchronized void fail(long number, Supplier<Refusal> cause) {
        stopped = true;
        if (number < firstFailure) {
            firstFailure = number;
            failure = cause;
        }
    }
}
