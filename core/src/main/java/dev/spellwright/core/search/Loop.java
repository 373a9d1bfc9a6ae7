package dev.spellwright.core.search;

import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Meter;
import java.util.Arrays;

/**
 * Positions that can all reach each other, scored by closing in from both sides. Each side has a bound: the best that it
 * can still hope for, which only falls. The score lies between the two, so their gap proves the tolerance.
 */
final class Loop {
    private static final long WORK_OF_AN_EDGE = 4;
    private static final int SWEEPS_BETWEEN_TRAPS = 16;

    /** Scores this close differ only by rounding. */
    private static final double ROUNDING = 1e-14;

    private final int firstPlace;
    private final int size;
    private final Side[] movers;

    // Position p has the moves from firstMove[p], and move m the edges from firstEdge[m], up to the next one's.
    private final int[] firstMove;
    private final int[] firstEdge;
    private final int[] numbers;
    private final double[] outside;
    private final boolean[] leaves;
    private final int[] targets;
    private final double[] chances;

    private final double[] upper;
    private final double[] lower;
    private final int[] waysOut;

    Loop(OpenPositions open, int firstPlace, double[] scores, int[] places) {
        java.util.List<OpenPositions.Position> positions = open.from(firstPlace);
        OpenPositions.Position first = positions.get(0);
        OpenPositions.Position last = positions.get(positions.size() - 1);
        int moves = last.endMove - first.firstMove;
        this.firstPlace = firstPlace;
        size = positions.size();
        movers = new Side[size];
        firstMove = new int[size + 1];
        firstEdge = new int[moves + 1];
        numbers = new int[moves];
        outside = new double[moves];
        leaves = new boolean[moves];
        targets = new int[last.endEdge - first.firstEdge];
        chances = new double[targets.length];
        upper = new double[size];
        lower = new double[size];
        waysOut = new int[size];

        for (int p = 0; p < size; p++) {
            movers[p] = positions.get(p).mover;
            firstMove[p + 1] = positions.get(p).endMove - first.firstMove;
        }
        int inside = 0;
        int edge = first.firstEdge;
        for (int move = 0; move < moves; move++) {
            numbers[move] = open.number(first.firstMove + move);
            outside[move] = open.sum(first.firstMove + move);
            leaves[move] = open.hasKnownEdges(first.firstMove + move);
            for (; edge < open.end(first.firstMove + move); edge++) {
                int slot = open.target(edge);
                if (places[slot] == 0) {
                    outside[move] += open.chance(edge) * scores[slot];
                    leaves[move] = true;
                } else {
                    targets[inside] = places[slot] - 1 - firstPlace;
                    chances[inside++] = open.chance(edge);
                }
            }
            firstEdge[move + 1] = inside;
        }
    }

    double score(OpenPositions.Position position) {
        return (upper[position.place - firstPlace] + lower[position.place - firstPlace]) / 2;
    }

    int wayOut(OpenPositions.Position position) {
        return waysOut[position.place - firstPlace];
    }

    /** Every score outside the loop, and a draw's, is from the lowest to the highest. */
    void settle(double lowest, double highest, double tolerance, Meter meter, Runnable beforeSweep) {
        Arrays.fill(lower, lowest);
        Arrays.fill(upper, highest);
        Arrays.fill(waysOut, -1);
        for (int sweeps = 1; gap() > tolerance; sweeps++) {
            beforeSweep.run();
            meter.spend(WORK_OF_AN_EDGE * (firstEdge[numbers.length] + numbers.length + size));
            boolean moved = sweep(Side.FIRST);
            moved |= sweep(Side.SECOND);
            if (!moved || sweeps % SWEEPS_BETWEEN_TRAPS == 0) {
                moved |= springTrap(Side.FIRST, meter);
                moved |= springTrap(Side.SECOND, meter);
            }
            if (!moved) {
                // Doubles can get no closer.
                return;
            }
        }
    }

    private double gap() {
        double gap = 0;
        for (int p = 0; p < size; p++) {
            gap = Math.max(gap, upper[p] - lower[p]);
        }
        return gap;
    }

    /** Lowers a side's hopes by looking one move ahead. The rival's move that does so makes progress, and is their way out. */
    private boolean sweep(Side hopeful) {
        double[] bound = boundOf(hopeful);
        int sign = signOf(hopeful);
        boolean moved = false;
        for (int p = size - 1; p >= 0; p--) {
            int best = firstMove[p];
            double bestScore = score(best, bound);
            for (int move = best + 1; move < firstMove[p + 1]; move++) {
                double score = score(move, bound);
                if (signOf(movers[p]) * (score - bestScore) > 0) {
                    best = move;
                    bestScore = score;
                }
            }
            double fall = sign * (bound[p] - bestScore);
            if (fall > 0) {
                bound[p] = bestScore;
                moved = true;
                if (movers[p] != hopeful && fall > ROUNDING) {
                    waysOut[p] = numbers[best];
                }
            }
        }
        return moved;
    }

    /**
     * Hopes can feed on themselves where a side's best-looking moves only go round. If the rival can keep play among such
     * positions, the side gets no more there than a draw, or its best move that leaves them.
     */
    private boolean springTrap(Side hopeful, Meter meter) {
        double[] bound = boundOf(hopeful);
        int sign = signOf(hopeful);
        boolean[] trapped = new boolean[size];
        for (int p = 0; p < size; p++) {
            trapped[p] = sign * (bound[p] - Board.DRAW) > 0;
        }
        for (boolean shrunk = true; shrunk; ) {
            meter.spend(WORK_OF_AN_EDGE * (firstEdge[numbers.length] + numbers.length + size));
            shrunk = false;
            for (int p = size - 1; p >= 0; p--) {
                if (trapped[p]
                        && (movers[p] == hopeful
                                ? bestLeaving(p, trapped, hopeful) >= sign * bound[p] - ROUNDING
                                : staying(p, trapped) < 0)) {
                    trapped[p] = false;
                    shrunk = true;
                }
            }
        }
        double most = sign * Board.DRAW;
        for (int p = 0; p < size; p++) {
            most = trapped[p] && movers[p] == hopeful ? Math.max(most, bestLeaving(p, trapped, hopeful)) : most;
        }
        boolean moved = false;
        for (int p = 0; p < size; p++) {
            if (trapped[p] && sign * bound[p] > most) {
                bound[p] = sign * most;
                waysOut[p] = movers[p] == hopeful ? waysOut[p] : numbers[staying(p, trapped)];
                moved = true;
            }
        }
        return moved;
    }

    /** Signed so that more is better for the side. */
    private double bestLeaving(int p, boolean[] trapped, Side side) {
        double best = Double.NEGATIVE_INFINITY;
        for (int move = firstMove[p]; move < firstMove[p + 1]; move++) {
            best = stays(move, trapped) ? best : Math.max(best, signOf(side) * score(move, boundOf(side)));
        }
        return best;
    }

    /** A move that cannot leave the trap, or -1. */
    private int staying(int p, boolean[] trapped) {
        for (int move = firstMove[p]; move < firstMove[p + 1]; move++) {
            if (stays(move, trapped)) {
                return move;
            }
        }
        return -1;
    }

    private boolean stays(int move, boolean[] trapped) {
        boolean stays = !leaves[move];
        for (int edge = firstEdge[move]; stays && edge < firstEdge[move + 1]; edge++) {
            stays = trapped[targets[edge]];
        }
        return stays;
    }

    private double score(int move, double[] bound) {
        double score = outside[move];
        for (int edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
            score += chances[edge] * bound[targets[edge]];
        }
        return score;
    }

    private double[] boundOf(Side side) {
        return side == Side.FIRST ? upper : lower;
    }

    private static int signOf(Side side) {
        return side == Side.FIRST ? 1 : -1;
    }
}
