package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Replaces the caster of the same name, as after a new level or a change of gear.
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
    public Either<Refusal, Plan<BluvardyScene, Result>> check(Bluvardy rules, BluvardyScene scene) {
        return Casters.edit(scene.casters(), caster, scene::withCasters);
    }

    @Override
    public String describe() {
        return "Edit " + caster.name();
    }
}
