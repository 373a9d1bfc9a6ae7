package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Takes a caster out of the scene, and with them any contest that they are in. Effects on them stay until ended.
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
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.leave(
                scene.casters(),
                caster,
                rest -> scene.withContests(scene.contests().removeAll(scene.contestOf(caster)))
                        .withCasters(rest));
    }

    @Override
    public String describe() {
        return caster + " leaves";
    }
}
