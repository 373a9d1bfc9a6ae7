package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Brings a caster into the scene.
 *
 * @param caster the new caster
 */
public record Join(FudgeCaster caster) implements FudgeAction<Result> {
    /** Rejects null. */
    public Join {
        requireNonNull(caster, "caster");
    }

    /** Adds a caster under a name not yet in use. */
    public static Join of(FudgeCaster caster) {
        return new Join(caster);
    }

    @Override
    public String describe() {
        return Casters.joining(caster.name());
    }
}
