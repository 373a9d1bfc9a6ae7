package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.LastingEffects;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Plans;
import dev.spellwright.fudge.internal.Readiness;
import dev.spellwright.fudge.internal.TraitCheck;
import io.vavr.control.Either;

/**
 * Rolls Magic against the complexity of a lasting effect, to end it (F16). It takes a round and costs the effect's power,
 * pass or fail. By playing it, the host says that the caster can see the effect.
 *
 * @param caster the caster's name
 * @param effect the effect's name
 * @param effort whether the price is doubled, for +1
 * @param modifier the host's modifier to the roll, from -1,000 to 1,000
 */
public record Dispel(String caster, String effect, Effort effort, int modifier) implements FudgeAction<Result> {
    /** Checks the range. */
    public Dispel {
        requireNonNull(caster, "caster");
        requireNonNull(effect, "effect");
        requireNonNull(effort, "effort");
        Limits.modifier(modifier);
    }

    /** A dispel at the usual price. */
    public static Dispel of(String caster, String effect) {
        return new Dispel(caster, effect, Effort.NORMAL, 0);
    }

    /** This dispel at twice the price, for +1. */
    public Dispel doubled() {
        return new Dispel(caster, effect, Effort.DOUBLE, modifier);
    }

    /** This dispel with a modifier of the host's. */
    public Dispel withModifier(int modifier) {
        return new Dispel(caster, effect, effort, modifier);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Readiness.toCast(scene, caster)
                .flatMap(dispeller -> LastingEffects.find(scene, effect)
                        .flatMap(found ->
                                Readiness.toPay(dispeller, price(found)).map(able -> plan(rules, scene, able, found))));
    }

    private int price(Effect found) {
        return found.spell().power() * (effort == Effort.DOUBLE ? 2 : 1);
    }

    private Plan<FudgeScene, Result> plan(Fudge rules, FudgeScene scene, FudgeCaster dispeller, Effect found) {
        TraitCheck magic = TraitCheck.magic(rules, dispeller, found.spell(), "dispel", modifier)
                .plus(effort);
        Cost cost = Cost.of(dispeller.name(), Resource.POWER, price(found), "dispel");
        FudgeScene paid = scene.withCaster(dispeller.withPower(dispeller.power() - price(found)));
        FudgeScene dispelled = paid.withEffects(scene.effects().without(effect));
        return roller -> {
            Result.Builder result = Result.builder().cost(cost).time(Plans.ONE_ROUND);
            if (!magic.roll(roller, found.spell().complexity().value(), result)) {
                return new Change<>(paid, result.build(Outcome.FAILURE));
            }
            return new Change<>(
                    dispelled,
                    result.event(new FudgeEvent.EffectEnded(found.name())).build(Outcome.SUCCESS));
        };
    }

    @Override
    public String describe() {
        return caster + " dispels " + effect + (effort == Effort.DOUBLE ? " with double power" : "");
    }
}
