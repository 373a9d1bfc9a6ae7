package dev.spellwright.core.search;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Playable;
import dev.spellwright.core.engine.Charted;
import dev.spellwright.core.generator.SplitMix;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.odds.Strategy;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rolling.Stop;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayDeque;

/**
 * A computer player. It runs the game's own rules over every move and every fall of the dice, one move further ahead each
 * time, until its budget of work is spent. No clock is read, and never the game's dice, so the same position, budget and
 * seed give the same move everywhere. Threads may share it. Keep it between moves: it remembers what the rules gave, which
 * saves time and changes no choice.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class Opponent<P, M> implements Strategy<P, M> {
    private static final long BYTES_REMEMBERED = 48L << 20;

    /** Even a look one move ahead, which no budget cuts short, takes about this much. */
    private static final long LEAST_WORK = 50_000;

    /** What that look may take, if the budget is less, before the moves are only sampled. */
    private static final long FIRST_LOOK = 20_000_000;

    private final Playable<P, M> game;
    private final long budget;
    private final double whims;
    private final long seed;

    /** One for each thread that has used it at the same time. */
    private final ArrayDeque<Board<P, M>> idle = new ArrayDeque<>();

    private Opponent(Playable<P, M> game, long budget, double whims, long seed) {
        this.game = requireNonNull(game, "game");
        this.budget = budget;
        this.whims = whims;
        this.seed = seed;
    }

    /** An {@link Strength#ADEPT adept} opponent, with the seed 0. */
    public static <P, M> Opponent<P, M> of(Playable<P, M> game) {
        return new Opponent<>(game, Strength.ADEPT.work, Strength.ADEPT.whims, 0);
    }

    /** This opponent at another strength, with that strength's budget. */
    public Opponent<P, M> withStrength(Strength strength) {
        return new Opponent<>(game, strength.work, strength.whims, seed);
    }

    /** This opponent with another budget for each move. It looks one move ahead whatever the budget. */
    public Opponent<P, M> withBudget(WorkLimit budget) {
        return new Opponent<>(game, budget.units(), whims, seed);
    }

    /** This opponent with another seed for its own chance: a beginner's whims, and playing on at random. */
    public Opponent<P, M> withSeed(long seed) {
        return new Opponent<>(game, budget, whims, seed);
    }

    /**
     * Each legal move with the mover's estimated score after it, best first. None if the game is over. It throws a
     * {@link dev.spellwright.core.RefusedException} if there is no legal move.
     */
    public Seq<Ranked<M, Double>> rank(P position) {
        return look(position, false);
    }

    /** The move that it makes, ready to be played. None if the game is over. */
    public Option<M> choose(P position) {
        return next(position, 0).map(move -> game.complete(Charted.of(game).asPlayersSeeIt(position), move));
    }

    /** The move that it makes, as studies and matches play it: without what {@link dev.spellwright.core.Turns#complete} would add. */
    @Override
    public Option<M> next(P position, int step) {
        Seq<Ranked<M, Double>> ranked = look(position, true);
        if (ranked.isEmpty() || whims == 0) {
            return ranked.headOption().map(Ranked::move);
        }
        // The scores stand for the position, whose hash may differ from one JVM to the next.
        Luck luck = new Luck(
                ranked.foldLeft(seed, (mixed, each) -> SplitMix.fork(mixed, Double.doubleToLongBits(each.score()))));
        return Option.some(
                ranked.get(luck.share() < whims ? luck.below(ranked.size()) : 0).move());
    }

    @Override
    public long work() {
        return Math.max(budget, LEAST_WORK);
    }

    private Seq<Ranked<M, Double>> look(P position, boolean onlyToChoose) {
        Board<P, M> board = boardFor(position);
        long limit = Math.max(budget, FIRST_LOOK);
        Seq<Ranked<M, Double>> ranked = Stop.within(
                        limit,
                        meter -> new Lookahead<>(board, meter, budget, new Luck(seed)).rank(position, onlyToChoose))
                .getOrElseGet(refusal -> {
                    if (refusal.reason() != CoreReason.TOO_MUCH_WORK) {
                        throw refusal.toException();
                    }
                    return new Sampling<>(game, new Luck(seed))
                            .rank(board.chart().asPlayersSeeIt(position));
                });
        if (board.graph().bytes() < BYTES_REMEMBERED) {
            synchronized (idle) {
                idle.push(board);
            }
        }
        return ranked;
    }

    private Board<P, M> boardFor(P position) {
        Board<P, M> used;
        synchronized (idle) {
            used = idle.poll();
        }
        return used != null && used.graph().covers(position) ? used : new Board<>(game, position, Graph.Visits.MANY);
    }
}
