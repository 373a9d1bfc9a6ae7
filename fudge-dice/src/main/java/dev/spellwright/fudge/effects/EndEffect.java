package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

/**
 * Ends a lasting effect on the host's word, such as when its duration is up (F16).
 *
 * @param effect the effect's name
 */
public record EndEffect(String effect) implements FudgeAction<Result> {
    /** Rejects null. */
    public EndEffect {
        requireNonNull(effect, "effect");
    }

    /** Ends an effect. */
    public static EndEffect of(String effect) {
        return new EndEffect(effect);
    }

    @Override
    public String describe() {
        return "The effect " + effect + " is ended";
    }
}
