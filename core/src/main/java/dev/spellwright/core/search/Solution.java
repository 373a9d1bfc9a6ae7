package dev.spellwright.core.search;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.odds.Strategy;
import dev.spellwright.core.rolling.Stop;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.BiFunction;

/**
 * Best play from a position on. It answers at once for any position that can follow, and solves another of the same game
 * when asked, throwing a {@link dev.spellwright.core.RefusedException} if that is past the solver's limits. Threads may share it.
 *
 * @param <P> a position
 * @param <M> a move
 * @param <N> a score: a {@code Double} or a {@code Fraction}
 */
public final class Solution<P, M, N extends Comparable<N>> implements Strategy<P, M> {
    private static final long WORK_OF_A_CHOICE = 2_000;

    private final Scores<P, M, N> scores;
    private final Board<P, M> board;
    private final P start;

    private Solution(Scores<P, M, N> scores, P start) {
        this.scores = scores;
        this.board = scores.board();
        this.start = board.chart().asPlayersSeeIt(start);
    }

    static <P, M, N extends Comparable<N>> Either<Refusal, Solution<P, M, N>> of(Scores<P, M, N> scores, P start) {
        Solution<P, M, N> solution = new Solution<>(scores, start);
        return solution.at(start, scores::of).map(score -> solution);
    }

    /** The first side's score at the start. */
    public N score() {
        return scoreOf(start);
    }

    /** The first side's score at a position. */
    public N scoreOf(P position) {
        return at(position, scores::of).getOrElseThrow(Refusal::toException);
    }

    /** Each legal move with the mover's score after it, best first. None if the game is over. */
    public Seq<Ranked<M, N>> rank(P position) {
        return at(position, this::rank).getOrElseThrow(Refusal::toException);
    }

    /** The best move, ready to be played. None if the game is over. */
    public Option<M> choose(P position) {
        return next(position, 0).map(move -> board.game().complete(board.chart().asPlayersSeeIt(position), move));
    }

    /** The best move, as studies and matches play it: without what {@link dev.spellwright.core.Turns#complete} would add. */
    @Override
    public Option<M> next(P position, int step) {
        return rank(position).headOption().map(Ranked::move);
    }

    @Override
    public long work() {
        return WORK_OF_A_CHOICE;
    }

    /** How many positions it holds. */
    public synchronized long positions() {
        return scores.solved();
    }

    private Seq<Ranked<M, N>> rank(long node, Meter meter) {
        P position = board.graph().positionOf(node);
        Option<Side> mover = board.game().mover(position);
        if (mover.isEmpty()) {
            return List.empty();
        }
        scores.of(node, meter);
        java.util.List<Ranked<M, N>> ranked = new ArrayList<>();
        Ranked<M, N> wayOut = null;
        int number = 0;
        for (M move : board.chart().candidates(position)) {
            N score = scores.after(node, mover.get(), move, meter);
            if (score != null && number == scores.wayOut(node)) {
                wayOut = new Ranked<>(move, score);
            } else if (score != null) {
                ranked.add(new Ranked<>(move, score));
            }
            number++;
        }
        ranked.sort((one, other) -> other.score().compareTo(one.score()));
        return wayOut == null ? List.ofAll(ranked) : List.ofAll(ranked).prepend(wayOut);
    }

    private synchronized <T> Either<Refusal, T> at(P position, BiFunction<Long, Meter, T> job) {
        if (!board.graph().covers(position)) {
            throw new InvalidValueException("position", "must be of the game that was solved, and no earlier in it");
        }
        long limit = scores.settings().work().units();
        return Stop.within(limit, meter -> job.apply(board.graph().nodeOf(position), meter))
                .mapLeft(refusal -> refusal.reason() == CoreReason.TOO_MUCH_WORK
                        ? SearchReason.TOO_LONG_TO_SOLVE.refuse(limit, scores.solved())
                        : refusal);
    }
}
