package dev.spellwright.core;

import com.google.errorprone.annotations.CheckReturnValue;
import io.vavr.control.Either;

/**
 * A legal action bound to its game, so that code holding a {@code Game<?>} can play it.
 *
 * @param game the game that it is legal in
 * @param action the action
 * @param <S> the system's scene
 */
@CheckReturnValue
public record Move<S extends Scene>(Game<S> game, Action<S, ?> action) implements Described {
    /** Plays the action. Only scripted dice can refuse it. */
    public Either<Refusal, Step<S, Result>> play() {
        return game.play(action).map(step -> new Step<>(step.result(), step.rolls(), step.game()));
    }

    /** The action's odds. */
    public Either<Refusal, Preview> preview() {
        return game.preview(action);
    }

    @Override
    public String describe() {
        return action.describe();
    }
}
