package dev.spellwright.core.odds;

import io.vavr.control.Option;

/**
 * How someone picks moves in any game. It may depend only on its arguments, and may be called from any thread.
 *
 * @param <P> a position
 * @param <M> a move
 */
@FunctionalInterface
public interface Strategy<P, M> {
    /** The next move, or none to stop. Steps count from 0. */
    Option<? extends M> next(P position, int step);

    /** About how much {@link WorkLimit work} one choice takes, if that is enough for exact odds to need to count it. */
    default long work() {
        return 0;
    }
}
