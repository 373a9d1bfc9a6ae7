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
public interface Policy<S extends Scene> {
    /**
     * The next action, or none to stop. Steps count from 0. The game can be previewed and asked for its moves, but has no
     * faces to roll, so a policy cannot see the future.
     */
    Option<? extends Action<S, ?>> next(Game<S> game, int step);

    /** Plays the given actions in order, and stops. */
    static <S extends Scene> Policy<S> inOrder(Iterable<? extends Action<S, ?>> actions) {
        Vector<Action<S, ?>> all = Vector.ofAll(actions);
        return (game, step) -> step < all.size() ? Option.some(all.get(step)) : Option.none();
    }

    /** Plays one action until the rules refuse it. A refusal at the very first step refuses the study, as a mistake. */
    static <S extends Scene> Policy<S> repeating(Action<S, ?> action) {
        return (game, step) -> step > 0 && game.refusalOf(action).isDefined() ? Option.none() : Option.some(action);
    }
}
