package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Adds a caster to the scene.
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
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.join(scene.casters(), caster, joined -> scene.withCaster(caster));
    }

    @Override
    public String describe() {
        return caster.name() + " joins";
    }
}
