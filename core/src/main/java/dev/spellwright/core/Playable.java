package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Roller;

/**
 * A whole game of two sides, or of one, for a solver, an opponent or a match. Implement it for any game with dice, or
 * give {@link #of} the turns of a {@link Game}.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Playable<P, M> extends Turns<P, M> {
    /** The position after one of the {@link #moves}. It may depend only on what the roller gives. */
    P play(P position, M move, Roller roller);

    /** A {@link Game}, whose own rules play the moves. The turns may list moves that are refused, which are left out. */
    static <S extends Scene> Playable<Game<S>, Action<? super S, ?>> of(Turns<Game<S>, Action<? super S, ?>> turns) {
        return new PlayableGame<>(requireNonNull(turns, "turns"));
    }
}
