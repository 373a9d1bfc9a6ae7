package dev.spellwright.fudge;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.rules.Casters;
import io.vavr.control.Either;

/** F2, F3, F20, F21: who can use magic, and what that does to their rest. */
final class ReadinessRule {
    private ReadinessRule() {}

    /** Has Magic and is not stunned. */
    static Either<Refusal, FudgeCaster> toAct(FudgeScene scene, String name) {
        return Casters.find(scene.casters(), name).flatMap(ReadinessRule::awake);
    }

    /** Can act, and comes back with their rest started again: putting them back in the scene breaks it. */
    static Either<Refusal, FudgeCaster> toUseMagic(FudgeScene scene, String name) {
        return toAct(scene, name).map(caster -> caster.withDaysRested(0));
    }

    /** Can use magic, and has not lost casting. */
    static Either<Refusal, FudgeCaster> toCast(FudgeScene scene, String name) {
        return toUseMagic(scene, name).flatMap(ReadinessRule::unbroken);
    }

    /** Holds so much power. Nothing is taken. */
    static Either<Refusal, FudgeCaster> toPay(FudgeCaster caster, int power) {
        return caster.power() >= power
                ? Either.right(caster)
                : Either.left(CoreReason.NOT_ENOUGH.refuse(caster.name(), power, Resource.POWER, caster.power()));
    }

    private static Either<Refusal, FudgeCaster> awake(FudgeCaster caster) {
        if (caster.magic().isEmpty()) {
            return Either.left(FudgeReason.NO_MAGIC.refuse(caster.name()));
        }
        return caster.stunned() ? Either.left(FudgeReason.STUNNED.refuse(caster.name())) : Either.right(caster);
    }

    private static Either<Refusal, FudgeCaster> unbroken(FudgeCaster caster) {
        if (caster.castingLostForGood()) {
            return Either.left(FudgeReason.CASTING_LOST_FOR_GOOD.refuse(caster.name()));
        }
        return caster.daysWithoutCasting() > 0
                ? Either.left(FudgeReason.CASTING_LOST.refuse(caster.name(), caster.daysWithoutCasting()))
                : Either.right(caster);
    }
}
