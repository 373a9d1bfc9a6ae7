package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Takes a caster out of the scene. Any contest that they are in ends, and effects on them stay.
 *
 * @param caster the caster's name
 */
public record Leave(String caster) implements FudgeAction<Result> {
    /** Rejects null. */
    public Leave {
        requireNonNull(caster, "caster");
    }

    /** Takes a caster out. */
    public static Leave of(String caster) {
        return new Leave(caster);
    }

    @Override
    public String describe() {
        return Casters.leaving(caster);
    }
}
