package dev.spellwright.core.search;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Side;
import dev.spellwright.core.engine.Charted;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.rolling.Stop;

/** A game with its graph, as every search uses them. */
record Board<P, M>(Playable<P, M> game, Charted<P, M> chart, Graph<P, M> graph) {
    /** The score of a draw, and so of play that never ends. */
    static final double DRAW = 0.5;

    Board(Playable<P, M> game, P start, Graph.Visits visits) {
        this(game, Charted.of(game), Charted.of(game).graph(requireNonNull(start, "start"), visits));
    }

    /** The first side's score as it is for a side. */
    static double forSide(Side side, double score) {
        return side == Side.FIRST ? score : 1 - score;
    }

    static Stop stuck(Object position) {
        return new Stop(SearchReason.NO_LEGAL_MOVE.refuse(position));
    }
}
