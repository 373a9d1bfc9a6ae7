package dev.spellwright.fudge.internal;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import io.vavr.control.Either;

/**
 * Who can use magic (F2, F3, F21). A caster who is found comes back with their rest started again (F20), so an action
 * breaks the rest just when it puts that caster back in the scene.
 */
public final class Readiness {
    private Readiness() {}

    /** Has Magic and is not stunned. */
    public static Either<Refusal, FudgeCaster> toAct(FudgeScene scene, String name) {
        Either<Refusal, FudgeCaster> found = Casters.find(scene.casters(), name);
        if (found.isLeft()) {
            return found;
        }
        FudgeCaster caster = found.get();
        if (caster.magic().isEmpty()) {
            return Either.left(FudgeReason.NO_MAGIC.refuse(caster.name()));
        }
        if (caster.stunned()) {
            return Either.left(FudgeReason.STUNNED.refuse(caster.name()));
        }
        return caster.daysRested() == 0 ? found : Either.right(caster.withDaysRested(0));
    }

    /** Can act, and has not lost casting. */
    public static Either<Refusal, FudgeCaster> toCast(FudgeScene scene, String name) {
        Either<Refusal, FudgeCaster> found = toAct(scene, name);
        if (found.isLeft()) {
            return found;
        }
        FudgeCaster caster = found.get();
        if (caster.castingLostForGood()) {
            return Either.left(FudgeReason.CASTING_LOST_FOR_GOOD.refuse(caster.name()));
        }
        if (caster.daysWithoutCasting() > 0) {
            return Either.left(FudgeReason.CASTING_LOST.refuse(caster.name(), caster.daysWithoutCasting()));
        }
        return found;
    }

    /** Holds so much power. Nothing is taken. */
    public static Either<Refusal, FudgeCaster> toPay(FudgeCaster caster, int power) {
        return caster.power() >= power
                ? Either.right(caster)
                : Either.left(CoreReason.NOT_ENOUGH.refuse(caster.name(), power, Resource.POWER, caster.power()));
    }
}
