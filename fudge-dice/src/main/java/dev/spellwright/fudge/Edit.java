package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.internal.Slots;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Replaces the caster of the same name, such as after a skill improves. Under Spell Lists the spells in their filled
 * slots must stay in their places (F19).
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
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        Option<FudgeSpell> moved =
                scene.casters().find(caster.name()).flatMap(before -> Slots.moved(rules, before, caster));
        if (moved.isDefined()) {
            return Either.left(FudgeReason.SLOT_FIXED.refuse(moved.get().name(), caster.name()));
        }
        return Casters.edit(scene.casters(), caster, edited -> scene.withCaster(caster));
    }

    @Override
    public String describe() {
        return caster.name() + " is edited";
    }
}
