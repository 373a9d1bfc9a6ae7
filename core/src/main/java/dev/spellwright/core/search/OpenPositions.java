package dev.spellwright.core.search;

import dev.spellwright.core.Side;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The stack of positions that a solver has entered and not yet scored, with their moves and edges in flat arrays. */
final class OpenPositions {
    private static final int FIRST_SIZE = 64;
    private static final long BYTES_A_POSITION = 60;

    static final class Position {
        final int slot;
        final Side mover;
        final @Nullable Position parent;
        final int place;
        final int firstMove;
        final int firstEdge;
        int endMove;
        int endEdge;
        int nextEdge;

        /** The earliest place that it is known to lead back to. */
        int reaches;

        boolean inALoop;

        Position(int slot, Side mover, @Nullable Position parent, int place, int firstMove, int firstEdge) {
            this.slot = slot;
            this.mover = mover;
            this.parent = parent;
            this.place = place;
            this.reaches = place;
            this.firstMove = firstMove;
            this.endMove = firstMove;
            this.firstEdge = firstEdge;
            this.nextEdge = firstEdge;
            this.endEdge = firstEdge;
        }
    }

    private final java.util.List<Position> positions = new ArrayList<>();

    // For each move: its number among the candidates, where its edges end, and what its other edges, whose scores were
    // known, add up to. That is NaN if it had none.
    private int[] numbers = new int[FIRST_SIZE];
    private int[] ends = new int[FIRST_SIZE];
    private double[] sums = new double[FIRST_SIZE];
    private int moves;

    private int[] targets = new int[FIRST_SIZE];
    private double[] chances = new double[FIRST_SIZE];
    private int edges;

    // Of the move being gathered.
    private double sum;
    private int known;

    Position open(int slot, Side mover, @Nullable Position parent) {
        Position position = new Position(slot, mover, parent, positions.size(), moves, edges);
        positions.add(position);
        return position;
    }

    /** The score is NaN if it is not yet known. */
    void addEdge(int slot, double chance, double score) {
        if (!Double.isNaN(score)) {
            sum += chance * score;
            known++;
            return;
        }
        if (edges == targets.length) {
            targets = Arrays.copyOf(targets, 2 * edges);
            chances = Arrays.copyOf(chances, 2 * edges);
        }
        targets[edges] = slot;
        chances[edges++] = chance;
    }

    /** Makes a move of the edges added since the last, and gives how many they were. */
    int endMove(Position position, int number) {
        if (moves == ends.length) {
            numbers = Arrays.copyOf(numbers, 2 * moves);
            ends = Arrays.copyOf(ends, 2 * moves);
            sums = Arrays.copyOf(sums, 2 * moves);
        }
        int count = known + edges - position.endEdge;
        numbers[moves] = number;
        ends[moves] = edges;
        sums[moves++] = known == 0 ? Double.NaN : sum;
        position.endMove = moves;
        position.endEdge = edges;
        sum = 0;
        known = 0;
        return count;
    }

    /** The score of a position whose every edge is now known. */
    double best(Position position, double[] scores) {
        double best = Double.NaN;
        int edge = position.firstEdge;
        for (int move = position.firstMove; move < position.endMove; move++) {
            double score = sum(move);
            for (; edge < ends[move]; edge++) {
                score += chances[edge] * scores[targets[edge]];
            }
            if (move == position.firstMove || (position.mover == Side.FIRST ? score > best : score < best)) {
                best = score;
            }
        }
        return best;
    }

    java.util.List<Position> from(int place) {
        return positions.subList(place, positions.size());
    }

    void closeFrom(int place) {
        while (positions.size() > place) {
            Position last = positions.remove(positions.size() - 1);
            moves = last.firstMove;
            edges = last.firstEdge;
        }
        sum = 0;
        known = 0;
    }

    int target(int edge) {
        return targets[edge];
    }

    double chance(int edge) {
        return chances[edge];
    }

    int number(int move) {
        return numbers[move];
    }

    int end(int move) {
        return ends[move];
    }

    boolean hasKnownEdges(int move) {
        return !Double.isNaN(sums[move]);
    }

    double sum(int move) {
        return hasKnownEdges(move) ? sums[move] : 0;
    }

    long bytes() {
        // Twice the arrays, since a loop copies them.
        return BYTES_A_POSITION * positions.size() + 2 * (16L * ends.length + 12L * targets.length);
    }
}
