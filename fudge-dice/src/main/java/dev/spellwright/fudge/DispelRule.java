package dev.spellwright.fudge;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.control.Either;

/** F16: Magic against an effect's complexity ends it. Its power is paid, pass or fail. */
final class DispelRule {
    private DispelRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> dispel(Fudge rules, FudgeScene scene, Dispel dispel) {
        return ReadinessRule.toCast(scene, dispel.caster())
                .flatMap(caster -> EffectRule.find(scene, dispel.effect())
                        .flatMap(effect -> check(rules, scene, dispel, caster, effect)));
    }

    private static Either<Refusal, Plan<FudgeScene, Result>> check(
            Fudge rules, FudgeScene scene, Dispel dispel, FudgeCaster caster, Effect effect) {
        int price = dispel.effort().times(effect.spell().power());
        Cost cost = Cost.of(caster.name(), Resource.POWER, price, "dispel");
        CheckRule magic = CheckRule.magic(rules, caster, effect.spell(), "dispel", dispel.modifier())
                .plus(dispel.effort());
        return ReadinessRule.toPay(caster, price)
                .map(able -> scene.withCaster(able.withPower(able.power() - price)))
                .map(paid -> roller -> {
                    Result.Builder result = Result.builder().cost(cost).time(TimeRule.ONE_ROUND);
                    return magic.roll(roller, effect.spell().complexity().value(), result)
                            ? new Change<>(EffectRule.remove(paid, effect, result), result.build(Outcome.SUCCESS))
                            : new Change<>(paid, result.build(Outcome.FAILURE));
                });
    }
}
