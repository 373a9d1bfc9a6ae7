package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Takes a caster out of the scene. The couplets that they spoke stay used up.
 *
 * @param caster the caster's name
 */
public record Leave(String caster) implements BluvardyAction<Result> {
    /** Rejects null. */
    public Leave {
        requireNonNull(caster, "caster");
    }

    /** Takes this caster out of the scene. */
    public static Leave of(String caster) {
        return new Leave(caster);
    }

    @Override
    public String describe() {
        return Casters.leaving(caster);
    }
}
