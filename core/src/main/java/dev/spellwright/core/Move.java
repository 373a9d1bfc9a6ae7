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
    /** Plays the action. Only scripted dice can refuse it, unless it {@link #needsWords needs words}. */
    public Either<Refusal, Step<S, Result>> play() {
        return game.play(action).map(step -> new Step<>(step.result(), step.rolls(), step.game()));
    }

    /** Whether the caster must be {@link #saying} something before it can be played, as a Bluvardy cast needs a verse. */
    public boolean needsWords() {
        return action instanceof SpellAction<S, ?> attempt && attempt.needsWords();
    }

    /** This move with what the caster says, which the rules may then refuse. */
    public Move<S> saying(String words) {
        return action instanceof SpellAction<S, ?> attempt ? new Move<>(game, attempt.saying(words)) : this;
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
