package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Brings a caster to the table.
 *
 * @param caster the newcomer, whose name must not be in use
 */
public record Join(BluvardyCaster caster) implements BluvardyAction<Result> {
    /** Rejects null. */
    public Join {
        requireNonNull(caster, "caster");
    }

    /** Brings this caster to the table. */
    public static Join of(BluvardyCaster caster) {
        return new Join(caster);
    }

    @Override
    public Either<Refusal, Plan<BluvardyScene, Result>> check(Bluvardy rules, BluvardyScene scene) {
        return Casters.join(scene.casters(), caster, scene::withCasters);
    }

    @Override
    public String describe() {
        return caster.name() + " joins";
    }
}
