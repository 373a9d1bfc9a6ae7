package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Brings a caster into the scene.
 *
 * @param caster the newcomer, whose name must not be in use
 */
public record Join(BluvardyCaster caster) implements BluvardyAction<Result> {
    /** Rejects null. */
    public Join {
        requireNonNull(caster, "caster");
    }

    /** Brings this caster into the scene. */
    public static Join of(BluvardyCaster caster) {
        return new Join(caster);
    }

    @Override
    public String describe() {
        return Casters.joining(caster.name());
    }
}
