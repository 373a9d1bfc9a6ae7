package dev.spellwright.core.search;

import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.graph.Slots;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;

/** One move's search: expectimax, deepened a move at a time within the last turn that it reaches, with each position scored once for a depth. */
final class Lookahead<P, M> {
    private static final long WORK_OF_A_POSITION = 250;
    private static final long WORK_OF_AN_ESTIMATE = 400;
    private static final long WORK_OF_AN_EDGE = 20;

    /** A depth is this many for each turn still to be looked into, plus the moves left in the present one. */
    private static final int TURN = 8;

    private static final int MAX_TURNS = 100;

    /** In place of a depth, for a score that no guess went into. */
    private static final short TO_THE_END = Short.MAX_VALUE;

    /** An ending rarer than this, such as one row of a backfire, is estimated and not searched. */
    private static final double RARE = 0.01;

    /** Each depth takes at least about this many times the work of the one before. */
    private static final int GROWTH = 2;

    /** Each move, and still more a guess, draws a score this far towards a draw, so that of two wins it takes the nearer. */
    private static final double DELAY = 1e-11;

    private static final double DOUBT = 1e-8;

    private static final int PLAYOUTS = 4;
    private static final int LONGEST_PLAYOUT = 300;

    private final Board<P, M> board;
    private final Meter meter;
    private final long budget;
    private final Luck luck;
    private final Slots slots = new Slots();

    // By slot. A depth is kept plus 1, so that 0 is a position not yet seen.
    private double[] scores = {};
    private short[] depths = {};

    private long stopAt = Long.MAX_VALUE;
    private long guesses;

    /** Whether the present depth ran out in the middle of some turn. */
    private boolean cutShort;

    private int lastTurnsMoves = 1;

    Lookahead(Board<P, M> board, Meter meter, long budget, Luck luck) {
        this.board = board;
        this.meter = meter;
        this.budget = budget;
        this.luck = luck;
    }

    Seq<Ranked<M, Double>> rank(P given, boolean onlyToChoose) {
        long node = board.graph().nodeOf(given);
        P position = board.graph().positionOf(node);
        Option<Side> mover = board.game().mover(position);
        if (mover.isEmpty()) {
            return List.empty();
        }
        Seq<M> candidates = board.chart().candidates(position);
        // A forced move needs no look, however many ways its dice can fall.
        if (onlyToChoose
                && candidates.size() == 1
                && board.chart().refusalOf(position, candidates.head()).isEmpty()) {
            return List.of(new Ranked<>(candidates.head(), Board.DRAW));
        }
        Seq<Ranked<M, Double>> ranked = rank(node, mover.get(), candidates, 1);
        if (ranked.isEmpty()) {
            throw Board.stuck(position);
        }
        stopAt = budget;
        Seq<M> legal = ranked.map(Ranked::move);
        long before = 0;
        try {
            for (int turns = 0; turns < MAX_TURNS && guesses > 0 && !(onlyToChoose && legal.size() == 1); ) {
                if (GROWTH * (meter.spent() - before) > budget - meter.spent()) {
                    break;
                }
                before = meter.spent();
                if (cutShort && lastTurnsMoves < TURN - 1) {
                    lastTurnsMoves++;
                } else {
                    turns++;
                    lastTurnsMoves = 1;
                }
                forgetGuesses();
                guesses = 0;
                cutShort = false;
                ranked = rank(node, mover.get(), legal, turns == 0 ? lastTurnsMoves : (turns + 1) * TURN - 1);
            }
        } catch (Meter.Exhausted spent) {
            // The last depth that was finished stands.
        }
        return ranked.sorted((one, other) -> other.score().compareTo(one.score()));
    }

    private Seq<Ranked<M, Double>> rank(long node, Side mover, Seq<M> moves, int depth) {
        List<Ranked<M, Double>> ranked = List.empty();
        for (M move : moves) {
            double score = after(node, move, depth);
            ranked = Double.isNaN(score) ? ranked : ranked.prepend(new Ranked<>(move, Board.forSide(mover, score)));
        }
        return ranked.reverse();
    }

    private void forgetGuesses() {
        for (int slot = 0; slot < depths.length; slot++) {
            depths[slot] = depths[slot] == TO_THE_END ? TO_THE_END : 0;
        }
    }

    /** NaN if the move is refused. */
    private double after(long node, M move, int depth) {
        double[] sum = {0};
        boolean legal = board.graph().expand(node, move, meter, (first, taken, base, then) -> {
            meter.spend(WORK_OF_AN_EDGE * then.size());
            double chance = first.chance(taken);
            for (int i = 0; i < then.size(); i++) {
                sum[0] += chance * then.chance(i) * score(base + then.target(i), chance < RARE ? 0 : depth - 1);
            }
        });
        return legal ? sum[0] + DELAY * (Board.DRAW - sum[0]) : Double.NaN;
    }

    private double score(long node, int depth) {
        int slot = slots.of(node);
        if (slot >= scores.length) {
            scores = Arrays.copyOf(scores, 2 * slots.size());
            depths = Arrays.copyOf(depths, scores.length);
        }
        if (depths[slot] > Math.max(depth, 0)) {
            guesses += depths[slot] == TO_THE_END ? 0 : 1;
            return scores[slot];
        }
        meter.spend(WORK_OF_A_POSITION);
        if (meter.spent() > stopAt
                || (stopAt == budget && Thread.currentThread().isInterrupted())) {
            throw new Meter.Exhausted();
        }
        long guessesBefore = guesses;
        double score = search(node, depth);
        scores[slot] = score;
        depths[slot] = guesses == guessesBefore ? TO_THE_END : (short) (Math.max(depth, 0) + 1);
        return score;
    }

    private double search(long node, int left) {
        P position = board.graph().positionOf(node);
        Option<Side> mover = board.game().mover(position);
        if (mover.isEmpty()) {
            return board.game().score(position).toDouble();
        }
        boolean midTurn = board.game().isMidTurn(position);
        int depth = midTurn ? left : left < TURN ? 0 : left < 2 * TURN ? lastTurnsMoves : left - left % TURN - 1;
        if (depth <= 0) {
            meter.spend(WORK_OF_AN_ESTIMATE);
            double estimate = board.game().estimate(position);
            if (!Double.isNaN(estimate) || !midTurn || depth <= -TURN) {
                guesses++;
                cutShort |= midTurn;
                double guess = Double.isNaN(estimate) ? playOuts(node) : estimate;
                return guess + DOUBT * (Board.DRAW - guess);
            }
        }
        double best = Double.NaN;
        for (M move : board.chart().candidates(position)) {
            double score = after(node, move, depth);
            if (Double.isNaN(best) || (mover.get() == Side.FIRST ? score > best : score < best)) {
                best = score;
            }
        }
        if (Double.isNaN(best)) {
            throw Board.stuck(position);
        }
        return best;
    }

    private double playOuts(long node) {
        double sum = 0;
        for (int i = 0; i < PLAYOUTS; i++) {
            sum += playOut(node);
        }
        return sum / PLAYOUTS;
    }

    private double playOut(long from) {
        long[] node = {from};
        for (int moves = 0; moves < LONGEST_PLAYOUT; moves++) {
            meter.spend(WORK_OF_A_POSITION);
            P position = board.graph().positionOf(node[0]);
            if (board.game().mover(position).isEmpty()) {
                return board.game().score(position).toDouble();
            }
            double[] left = {luck.share()};
            Graph.Visitor falling = (first, taken, base, then) -> {
                for (int i = 0; i < then.size() && left[0] >= 0; i++) {
                    left[0] -= first.chance(taken) * then.chance(i);
                    node[0] = base + then.target(i);
                }
            };
            for (Seq<M> untried = board.chart().candidates(position); ; ) {
                if (untried.isEmpty()) {
                    throw Board.stuck(position);
                }
                int pick = luck.below(untried.size());
                if (board.graph().expand(node[0], untried.get(pick), meter, falling)) {
                    break;
                }
                untried = untried.removeAt(pick);
            }
        }
        return Board.DRAW;
    }
}
