package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

/**
 * Puts an effect of the host's own in the scene, such as an old ward on a door (F16).
 *
 * @param effect the new effect
 */
public record AddEffect(Effect effect) implements FudgeAction<Result> {
    /** Rejects null. */
    public AddEffect {
        requireNonNull(effect, "effect");
    }

    /** Adds an effect. */
    public static AddEffect of(Effect effect) {
        return new AddEffect(effect);
    }

    @Override
    public String describe() {
        return "The effect " + effect.name() + " is added";
    }
}
