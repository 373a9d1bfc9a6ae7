package dev.spellwright.core.search;

import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.graph.Branches;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.graph.LongMap;
import dev.spellwright.core.graph.Slots;
import dev.spellwright.core.rolling.Stop;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Scores in doubles, by Tarjan's walk for strongly connected components. A position that is in no loop is scored as soon as
 * the walk leaves it, and a {@link Loop} as soon as the walk leaves its first position, so edges are kept only for the
 * positions that are still open. It uses no recursion, since a game may be very long.
 */
final class ApproximateScores<P, M> implements Scores<P, M, Double> {
    private static final long WORK_OF_A_POSITION = 250;
    private static final long WORK_OF_AN_EDGE = 15;
    private static final long WORK_BETWEEN_REPORTS = 5_000_000;
    private static final int LOOPS_WITHIN_TOLERANCE = 1000;

    private final Board<P, M> board;
    private final Solver.Settings settings;
    private final LongConsumer onSolved;
    private final Slots slots = new Slots();
    private final LongMap waysOut = new LongMap();

    /** By slot, NaN until it is known. */
    private double[] scores = {};

    /** By slot, 1 more than its place among the open positions, or 0. */
    private int[] places = {};

    private final OpenPositions open = new OpenPositions();
    private final Graph.Visitor gathering = this::gather;
    private double lowest = Board.DRAW;
    private double highest = Board.DRAW;
    private long reportAt;
    private long solved;
    private boolean loops;

    /** The listener hears of each node after all those that it leads to, unless they loop. */
    ApproximateScores(Board<P, M> board, Solver.Settings settings, LongConsumer onSolved) {
        this.board = board;
        this.settings = settings;
        this.onSolved = onSolved;
    }

    @Override
    public Board<P, M> board() {
        return board;
    }

    @Override
    public Solver.Settings settings() {
        return settings;
    }

    @Override
    public long solved() {
        return solved;
    }

    boolean loops() {
        return loops;
    }

    @Override
    public int wayOut(long node) {
        return waysOut.get(node, -1);
    }

    @Override
    public Double of(long node, Meter meter) {
        int slot = slotOf(node);
        if (Double.isNaN(scores[slot])) {
            try {
                reportAt = 0;
                walk(slot, meter);
            } finally {
                // A walk that was stopped leaves only what it finished.
                open.from(0).forEach(position -> places[position.slot] = 0);
                open.closeFrom(0);
            }
            settings.progress().accept(solved);
        }
        return scores[slot];
    }

    @Override
    public @Nullable Double after(long node, Side mover, M move, Meter meter) {
        double[] sum = {0};
        boolean legal = board.graph().expand(node, move, meter, (first, taken, base, then) -> {
            for (int i = 0; i < then.size(); i++) {
                sum[0] += first.chance(taken) * then.chance(i) * of(base + then.target(i), meter);
            }
        });
        return legal ? Board.forSide(mover, sum[0]) : null;
    }

    private void walk(int first, Meter meter) {
        OpenPositions.Position here = enter(first, null, meter);
        while (here != null) {
            if (here.nextEdge < here.endEdge) {
                int slot = open.target(here.nextEdge++);
                if (places[slot] > 0) {
                    here.reaches = Math.min(here.reaches, places[slot] - 1);
                    here.inALoop = true;
                } else if (Double.isNaN(scores[slot])) {
                    here = enter(slot, here, meter);
                }
                continue;
            }
            OpenPositions.Position parent = here.parent;
            if (here.reaches == here.place) {
                settle(here, meter);
            } else if (parent != null) {
                parent.reaches = Math.min(parent.reaches, here.reaches);
                parent.inALoop = true;
            }
            here = parent;
        }
    }

    /** Opens a position, or scores it if the game is over there, and gives the one to go on with. */
    private OpenPositions.@Nullable Position enter(int slot, OpenPositions.@Nullable Position parent, Meter meter) {
        meter.spend(WORK_OF_A_POSITION);
        if (meter.spent() >= reportAt) {
            reportAt = meter.spent() + WORK_BETWEEN_REPORTS;
            report();
        }
        long node = slots.node(slot);
        P position = board.graph().positionOf(node);
        Option<Side> mover = board.game().mover(position);
        if (mover.isEmpty()) {
            double score = board.game().score(position).toDouble();
            lowest = Math.min(lowest, score);
            highest = Math.max(highest, score);
            record(slot, score);
            return parent;
        }
        OpenPositions.Position here = open.open(slot, mover.get(), parent);
        places[slot] = here.place + 1;
        int number = 0;
        for (M move : board.chart().candidates(position)) {
            if (board.graph().expand(node, move, meter, gathering)) {
                meter.spend(WORK_OF_AN_EDGE * open.endMove(here, number));
            }
            number++;
        }
        if (here.firstMove == here.endMove) {
            throw Board.stuck(position);
        }
        return here;
    }

    private void gather(Branches first, int taken, long base, Branches then) {
        double chance = first.chance(taken);
        for (int i = 0; i < then.size(); i++) {
            int slot = slotOf(base + then.target(i));
            open.addEdge(slot, chance * then.chance(i), scores[slot]);
        }
    }

    private void settle(OpenPositions.Position first, Meter meter) {
        if (!first.inALoop) {
            record(first.slot, open.best(first, scores));
        } else {
            loops = true;
            Loop loop = new Loop(open, first.place, scores, places);
            loop.settle(lowest, highest, settings.tolerance() / LOOPS_WITHIN_TOLERANCE, meter, this::checkCancelled);
            for (OpenPositions.Position position : open.from(first.place)) {
                waysOut.put(slots.node(position.slot), loop.wayOut(position));
                record(position.slot, loop.score(position));
            }
        }
        open.closeFrom(first.place);
    }

    private void record(int slot, double score) {
        scores[slot] = score;
        places[slot] = 0;
        solved++;
        onSolved.accept(slots.node(slot));
    }

    private int slotOf(long node) {
        int slot = slots.of(node);
        if (slot >= scores.length) {
            int known = scores.length;
            scores = Arrays.copyOf(scores, 2 * slots.size());
            places = Arrays.copyOf(places, scores.length);
            Arrays.fill(scores, known, scores.length, Double.NaN);
        }
        return slot;
    }

    private void report() {
        settings.progress().accept(solved);
        check(0);
    }

    /** Stops the search if it is cancelled, or takes too much memory with so much more. */
    void check(long moreBytes) {
        checkCancelled();
        // Twice over, since a table that grows is copied.
        long tables = 2 * ((long) (Double.BYTES + Integer.BYTES) * scores.length + slots.bytes() + waysOut.bytes());
        if (tables + open.bytes() + board.graph().bytes() + moreBytes > settings.bytes()) {
            throw new Stop(SearchReason.TOO_LARGE_TO_SOLVE.refuse(settings.bytes(), solved));
        }
    }

    private void checkCancelled() {
        if (settings.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new Stop(SearchReason.CANCELLED.refuse(solved));
        }
    }
}
