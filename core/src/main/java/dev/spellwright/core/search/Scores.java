package dev.spellwright.core.search;

import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Meter;
import org.jspecify.annotations.Nullable;

/** The scores of best play in one kind of number, found as they are asked for. */
interface Scores<P, M, N> {
    Board<P, M> board();

    Solver.Settings settings();

    /** The first side's score. */
    N of(long node, Meter meter);

    /** The mover's score after a move from a node that is solved, or null if the move is refused. */
    @Nullable
    N after(long node, Side mover, M move, Meter meter);

    /** Which of a node's candidates to play, if it is in a loop, where a move that only seems as good may go round for ever; or -1. */
    int wayOut(long node);

    long solved();
}
