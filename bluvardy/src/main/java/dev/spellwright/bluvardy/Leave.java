package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Takes a caster from the table. The couplets that they spoke stay used up.
 *
 * @param caster the caster's name
 */
public record Leave(String caster) implements BluvardyAction<Result> {
    /** Rejects null. */
    public Leave {
        requireNonNull(caster, "caster");
    }

    /** Takes this caster from the table. */
    public static Leave of(String caster) {
        return new Leave(caster);
    }

    @Override
    public Either<Refusal, Plan<BluvardyScene, Result>> check(Bluvardy rules, BluvardyScene scene) {
        return Casters.leave(scene.casters(), caster, scene::withCasters);
    }

    @Override
    public String describe() {
        return caster + " leaves";
    }
}
