package dev.spellwright.core.graph;

import dev.spellwright.core.arithmetic.Meter;

/** Positions as numbers, and the chances with which moves lead from one to another. One thread at a time may use it. */
public interface Graph<P, M> {
    /** How often a node's moves will be expanded, and so whether what only that node needs is worth remembering. */
    enum Visits {
        ONCE,
        MANY
    }

    /** Hears of the ways that a move goes, in two stages so that the second can be shared between many nodes. */
    interface Visitor {
        /** Once branch {@code taken} of {@code first} has happened, the next node is {@code base} plus a target of {@code then}. */
        void visit(Branches first, int taken, long base, Branches then);
    }

    long nodeOf(P position);

    P positionOf(long node);

    /** Visits every way that a move can go, or gives false if it is refused. */
    boolean expand(long node, M move, Meter meter, Visitor visitor);

    /** Roughly the memory that it holds. */
    long bytes();

    /** Whether a position is of the game that this graph was made for. */
    default boolean covers(P position) {
        return true;
    }

    /** The same graph, having forgotten everything. */
    Graph<P, M> fresh();
}
