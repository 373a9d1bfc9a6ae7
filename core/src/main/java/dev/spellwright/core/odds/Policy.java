package dev.spellwright.core.odds;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * How everyone plays in a {@link Study}. A policy may depend only on its arguments, and may be called from any thread.
 *
 * @param <S> the system's scene
 */
@FunctionalInterface
public interface Policy<S extends Scene> extends Strategy<Game<S>, Action<? super S, ?>> {
    /**
     * The next action, or none to stop. Steps count from 0. The game can be previewed and asked for its moves, but has no
     * faces to roll, so a policy cannot see the future.
     */
    @Override
    Option<? extends Action<? super S, ?>> next(Game<S> game, int step);

    /** A strategy for a game, such as an opponent or a solution, as a policy. */
    static <S extends Scene> Policy<S> of(Strategy<Game<S>, ? extends Action<? super S, ?>> strategy) {
        return new Policy<>() {
            @Override
            public Option<? extends Action<? super S, ?>> next(Game<S> game, int step) {
                return strategy.next(game, step);
            }

            @Override
            public long work() {
                return strategy.work();
            }
        };
    }

    /** Plays the given actions in order, and stops. */
    static <S extends Scene> Policy<S> inOrder(Iterable<? extends Action<? super S, ?>> actions) {
        Vector<Action<? super S, ?>> all = Vector.ofAll(actions);
        return (game, step) -> step < all.size() ? Option.some(all.get(step)) : Option.none();
    }

    /** Plays one action until the rules refuse it. A refusal at the very first step refuses the study, as a mistake. */
    static <S extends Scene> Policy<S> repeating(Action<? super S, ?> action) {
        return (game, step) -> step > 0 && game.suppose(action).isLeft() ? Option.none() : Option.some(action);
    }
}
