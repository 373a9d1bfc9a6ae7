package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Plans;
import dev.spellwright.fudge.internal.Readiness;
import io.vavr.control.Either;

/**
 * Forgets a memorized spell, which frees its place and its kind of device (F10). It takes no time.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 */
public record Forget(String caster, String spell) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public Forget {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
    }

    /** Forgets a spell at will. */
    public static Forget of(String caster, String spell) {
        return new Forget(caster, spell);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Readiness.toAct(scene, caster).flatMap(found -> {
            if (!found.memorized().contains(spell)) {
                return Either.left(FudgeReason.NOT_MEMORIZED.refuse(
                        found.name(), spell, found.memorized().summary()));
            }
            return Plans.done(
                    scene.withCaster(found.withoutMemorized(spell)),
                    new FudgeEvent.Forgotten(
                            found.name(), found.spells().get(spell).name()));
        });
    }

    @Override
    public String describe() {
        return caster + " forgets " + spell;
    }
}
