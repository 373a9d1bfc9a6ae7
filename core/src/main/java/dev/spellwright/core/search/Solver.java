package dev.spellwright.core.search;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.control.Either;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * Finds best play by running a game's own rules through every position that can be reached. Play that never ends is a
 * draw.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class Solver<P, M> {
    private static final double LEAST_TOLERANCE = 1e-12;

    /** All that a run needs besides its game. */
    record Settings(WorkLimit work, long bytes, double tolerance, LongConsumer progress, BooleanSupplier cancelled) {}

    private static final Settings USUAL =
            new Settings(WorkLimit.DEFAULT.times(10), 400L << 20, 1e-9, solved -> {}, () -> false);

    private final Playable<P, M> game;
    private final Settings settings;

    private Solver(Playable<P, M> game, Settings settings) {
        this.game = requireNonNull(game, "game");
        this.settings = settings;
    }

    /** A solver that gives up past about ten seconds' work or 400 MB, and settles loops to within 10<sup>-9</sup>. */
    public static <P, M> Solver<P, M> of(Playable<P, M> game) {
        return new Solver<>(game, USUAL);
    }

    /** This solver under other limits: on work, and on the memory that it reckons its tables take. */
    public Solver<P, M> withLimits(WorkLimit work, long bytes) {
        if (bytes < 1) {
            throw new InvalidValueException("bytes", "must be 1 or more, but was " + bytes);
        }
        return new Solver<>(
                game,
                new Settings(
                        requireNonNull(work, "work"),
                        bytes,
                        settings.tolerance,
                        settings.progress,
                        settings.cancelled));
    }

    /**
     * This solver with another tolerance, from 10<sup>-12</sup> to 1, for games that loop. Each set of positions that can
     * all reach each other is settled to a thousandth of it, so it holds unless play crosses over a thousand such sets.
     */
    public Solver<P, M> withTolerance(double tolerance) {
        if (!(tolerance >= LEAST_TOLERANCE && tolerance <= 1)) {
            throw new InvalidValueException("tolerance", "must be from 1e-12 to 1, but was " + tolerance);
        }
        return new Solver<>(
                game, new Settings(settings.work, settings.bytes, tolerance, settings.progress, settings.cancelled));
    }

    /** This solver, telling a listener now and then how many positions it has solved. */
    public Solver<P, M> withProgress(LongConsumer progress) {
        return new Solver<>(
                game,
                new Settings(
                        settings.work,
                        settings.bytes,
                        settings.tolerance,
                        requireNonNull(progress, "progress"),
                        settings.cancelled));
    }

    /** This solver, giving up once a test says so. Interrupting its thread does the same. */
    public Solver<P, M> withCancellation(BooleanSupplier cancelled) {
        return new Solver<>(
                game,
                new Settings(
                        settings.work,
                        settings.bytes,
                        settings.tolerance,
                        settings.progress,
                        requireNonNull(cancelled, "cancelled")));
    }

    /** Best play from a position, with scores in doubles. */
    public Either<Refusal, Solution<P, M, Double>> solve(P start) {
        return Solution.of(
                new ApproximateScores<>(new Board<>(game, start, Graph.Visits.ONCE), settings, node -> {}), start);
    }

    /** Best play from a position, with scores in exact fractions. It takes far more work, and no position may recur. */
    public Either<Refusal, Solution<P, M, Fraction>> solveExactly(P start) {
        return Solution.of(new ExactScores<>(new Board<>(game, start, Graph.Visits.MANY), settings), start);
    }
}
