package dev.spellwright.duel.balance;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.RefusedException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.duel.DuelFile;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Studies a duel file: who wins, what going first is worth, how long a duel lasts and what each spell is worth. A small
 * duel is solved, and a larger one is played many times by the computer. Work is counted and not timed, so a seed gives
 * the same report on any machine and any number of threads.
 */
public final class Balance {
    private static final double LEAST_EFFORT = 0.01;
    private static final double MOST_EFFORT = 1_000;

    /** All that a run needs besides its duel. With no threads given, there is one for each core. */
    record Settings(
            long seed, double effort, Option<Integer> threads, DoubleConsumer progress, BooleanSupplier cancelled) {}

    private final DuelFile<?> file;
    private final Option<Sweep> sweep;
    private final Settings settings;

    private Balance(DuelFile<?> file, Option<Sweep> sweep, Settings settings) {
        this.file = file;
        this.sweep = sweep;
        this.settings = settings;
    }

    /** A study with the file's seed, or else 0. */
    public static Balance of(DuelFile<?> file) {
        return new Balance(
                file,
                Option.none(),
                new Settings(file.seed().getOrElse(0L), 1, Option.none(), share -> {}, () -> false));
    }

    /** This study, also giving the score at each value of one number. */
    public Balance varying(Sweep sweep) {
        return new Balance(file, Option.some(requireNonNull(sweep, "sweep")), settings);
    }

    /** This study on other dice. */
    public Balance withSeed(long seed) {
        return with(new Settings(seed, settings.effort, settings.threads, settings.progress, settings.cancelled));
    }

    /** This study with from 0.01 to 1,000 times the usual work. Four times the work makes intervals half as wide. */
    public Balance withEffort(double effort) {
        if (!(effort >= LEAST_EFFORT && effort <= MOST_EFFORT)) {
            throw new InvalidValueException("effort", "must be from 0.01 to 1000, but was " + effort);
        }
        return with(new Settings(settings.seed, effort, settings.threads, settings.progress, settings.cancelled));
    }

    /** This study on 1 to 1,024 threads, the caller's included, in place of one for each core. */
    public Balance withThreads(int threads) {
        Option<Integer> count = Option.some(Require.range("threads", threads, 1, 1_024));
        return with(new Settings(settings.seed, settings.effort, count, settings.progress, settings.cancelled));
    }

    /** This study, telling a listener on the caller's thread what share of it is done, from 0 to 1. */
    public Balance withProgress(DoubleConsumer progress) {
        requireNonNull(progress, "progress");
        return with(new Settings(settings.seed, settings.effort, settings.threads, progress, settings.cancelled));
    }

    /** This study, refused once a test on the caller's thread says so. Interrupting that thread does the same. */
    public Balance withCancellation(BooleanSupplier cancelled) {
        requireNonNull(cancelled, "cancelled");
        return with(new Settings(settings.seed, settings.effort, settings.threads, settings.progress, cancelled));
    }

    private Balance with(Settings changed) {
        return new Balance(file, sweep, changed);
    }

    /** Does the work. */
    public Either<Refusal, BalanceReport> run() {
        try {
            return Either.right(new Analysis(file, sweep, settings).report());
        } catch (RefusedException refused) {
            return Either.left(refused.refusal());
        }
    }
}
