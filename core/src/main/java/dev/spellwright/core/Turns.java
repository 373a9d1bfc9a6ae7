package dev.spellwright.core;

import dev.spellwright.core.odds.Fraction;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Who moves in a game, what they may do, and how it is scored. Each method may depend only on its arguments, and may be
 * called from any thread.
 *
 * @param <P> a position: an immutable value with {@code equals} and {@code hashCode}, and only what can change later play
 * @param <M> a move, likewise a value
 */
public interface Turns<P, M> {
    /** The side to move, or none if the game is over. */
    Option<Side> mover(P position);

    /** The moves worth considering, at least one. Of two that are as good, search picks the earlier. */
    Seq<M> moves(P position);

    /** The first side's score in a game that is over: usually 1 for a win, 1/2 for a draw and 0 for a loss. */
    Fraction score(P position);

    /**
     * A quick guess at the first side's score in a game that is not over, for where an opponent stops looking ahead. The
     * default, NaN, has it play on at random instead, which is much weaker.
     */
    default double estimate(P position) {
        return Double.NaN;
    }

    /**
     * Whether a position is in the middle of a turn, such as after one of several casts. An opponent looks through the whole
     * of a turn before it looks into the next, so that no choice seems better for only putting the next turn off. Here an
     * {@link #estimate} of NaN has it look further.
     */
    default boolean isMidTurn(P position) {
        return false;
    }

    /** Adds to a move what playing it needs and search does not, such as a verse. */
    default M complete(P position, M move) {
        return move;
    }
}
