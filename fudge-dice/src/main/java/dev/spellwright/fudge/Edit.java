package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Replaces the caster of the same name. Under Spell Lists the spells in their filled slots must
 * stay in their places (F19).
 *
 * @param caster the caster as they are to be
 */
public record Edit(FudgeCaster caster) implements FudgeAction<Result> {
    /** Rejects null. */
    public Edit {
        requireNonNull(caster, "caster");
    }

    /** Replaces a caster. */
    public static Edit of(FudgeCaster caster) {
        return new Edit(caster);
    }

    @Override
    public String describe() {
        return Casters.editing(caster.name());
    }
}
