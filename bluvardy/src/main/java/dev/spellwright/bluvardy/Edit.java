package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Replaces the caster of the same name.
 *
 * @param caster the caster as they are to be
 */
public record Edit(BluvardyCaster caster) implements BluvardyAction<Result> {
    /** Rejects null. */
    public Edit {
        requireNonNull(caster, "caster");
    }

    /** Puts this caster in place of the one of the same name. */
    public static Edit of(BluvardyCaster caster) {
        return new Edit(caster);
    }

    @Override
    public String describe() {
        return Casters.editing(caster.name());
    }
}
