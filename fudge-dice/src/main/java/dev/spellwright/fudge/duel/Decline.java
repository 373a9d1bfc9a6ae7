package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

/**
 * Turns down a {@link Challenge} before any roll, at no cost to either (F17).
 *
 * @param rival the name of the caster who was challenged
 */
public record Decline(String rival) implements FudgeAction<Result> {
    /** Rejects null. */
    public Decline {
        requireNonNull(rival, "rival");
    }

    /** Declines the challenge made to a caster. */
    public static Decline of(String rival) {
        return new Decline(rival);
    }

    @Override
    public String describe() {
        return rival + " declines the challenge";
    }
}
