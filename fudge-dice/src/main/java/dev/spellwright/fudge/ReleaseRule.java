package dev.spellwright.fudge;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * F6, F7: the release of a spell. Its power is paid whatever comes of it.
 *
 * @param paid the casting once the caster has paid
 */
record ReleaseRule(FudgeCast cast, Casting paid, Cost cost, CheckRule magic, Seq<CounterspellRule> counters)
        implements Plan<FudgeScene, CastResult> {
    static Either<Refusal, ReleaseRule> check(Fudge rules, Casting casting, FudgeCast cast) {
        return ReadinessRule.toPay(casting.caster(), PowerCostRule.price(casting.spell(), cast.adjustments()))
                .filterOrElse(
                        able -> EffectRule.hasRoom(casting.scene(), casting.spell()), able -> EffectRule.tooMany())
                .flatMap(able -> CounterspellRule.check(rules, casting, cast.counters(), List.empty()))
                .map(counters -> pay(rules, casting, cast, counters));
    }

    private static ReleaseRule pay(Fudge rules, Casting casting, FudgeCast cast, Seq<CounterspellRule> counters) {
        FudgeCaster caster = casting.caster();
        FudgeSpell spell = casting.spell();
        Cost cost = PowerCostRule.itemised(caster, spell, cast.adjustments());
        FudgeCaster spent = caster.withPower(caster.power() - PowerCostRule.price(spell, cast.adjustments()));
        Casting paid = casting.with(casting.fromMemory() ? spent : spent.withCrafting(Option.none()));
        CheckRule magic = CheckRule.magic(rules, caster, spell, "release", cast.modifier())
                .plus(cast.adjustments());
        return new ReleaseRule(cast, paid, cost, magic, counters);
    }

    @Override
    public Change<FudgeScene, CastResult> run(Roller roller) {
        return run(roller, Result.builder().time(TimeRule.ONE_ROUND));
    }

    Change<FudgeScene, CastResult> run(Roller roller, Result.Builder result) {
        int dice = roller.roll(magic.who(), magic.why(), CheckRule.FOUR_DICE, this::gist);
        int degree = dice + magic.bonus();
        magic.tell(dice, paid.spell().difficulty().value(), passes(dice), result.cost(cost));
        if (dice == CheckRule.NATURAL_WORST) {
            return new BackfireRule(roller, result).roll(paid).end(Outcome.BACKFIRE, result);
        }
        if (!passes(dice) || isResisted(degree, roller, result)) {
            return paid.end(Outcome.FAILURE, result);
        }
        return CounterspellRule.face(paid, degree, List.empty(), counters, cast.timing(), roller, result);
    }

    private boolean passes(int dice) {
        return dice != CheckRule.NATURAL_WORST
                && magic.reaches(dice, paid.spell().difficulty().value());
    }

    /** All misses end alike, and so do all passes unless someone rolls, or may yet roll, against their degree. */
    private int gist(int dice) {
        if (!passes(dice)) {
            return dice == CheckRule.NATURAL_WORST ? dice : CheckRule.NATURAL_WORST - 1;
        }
        boolean unopposed =
                cast.resistance().isEmpty() && counters.isEmpty() && cast.timing() == FudgeCast.Timing.AT_ONCE;
        return unopposed ? CheckRule.NATURAL_BEST : dice;
    }

    /** The release must beat the resistance, so a target who matches it is safe. */
    private boolean isResisted(int degree, Roller roller, Result.Builder result) {
        return cast.resistance().isDefined()
                && CheckRule.of(
                                paid.target().get(),
                                "resistance",
                                "resistance",
                                cast.resistance().get())
                        .roll(roller, degree, result);
    }
}
