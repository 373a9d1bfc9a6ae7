package dev.spellwright.fudge;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.houserules.CounterBonus;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Set;

/**
 * F14, F15: one try at a counterspell, whether declared with a cast or played on a held one.
 *
 * @param stake what trying costs
 * @param rest what success costs on top
 */
record CounterspellRule(FudgeCaster counterer, CheckRule magic, int stake, int rest) {
    static Either<Refusal, Plan<FudgeScene, CastResult>> counter(Fudge rules, FudgeScene scene, Counterspell counter) {
        return settle(rules, scene, List.of(counter), FudgeCast.Timing.HELD_OPEN);
    }

    static Either<Refusal, Plan<FudgeScene, CastResult>> close(Fudge rules, FudgeScene scene, CloseCast close) {
        return settle(rules, scene, List.empty(), FudgeCast.Timing.AT_ONCE);
    }

    private static Either<Refusal, Plan<FudgeScene, CastResult>> settle(
            Fudge rules, FudgeScene scene, Seq<Counterspell> counters, FudgeCast.Timing timing) {
        return scene.heldCast()
                .toEither(() -> FudgeReason.NO_HELD_CAST.refuse())
                .flatMap(held -> {
                    FudgeCaster caster = scene.casters().get(held.caster());
                    FudgeSpell spell = caster.spells().get(held.spell());
                    Casting casting = new Casting(
                            scene.withHeldCast(Option.none()), caster, spell, held.target(), held.fromMemory());
                    return check(rules, casting, counters, held.tried())
                            .map(tries -> roller -> face(
                                    casting, held.degree(), held.tried(), tries, timing, roller, Result.builder()));
                });
    }

    /** Checks counterspells against one cast. One that is invalid refuses them all. */
    static Either<Refusal, Seq<CounterspellRule>> check(
            Fudge rules, Casting casting, Seq<Counterspell> counters, Seq<String> tried) {
        if (counters.isEmpty()) {
            return Either.right(List.empty());
        }
        Set<String> spent =
                tried.map(name -> casting.scene().casters().get(name).name()).toJavaSet();
        return Either.sequenceRight(counters.map(counter -> ReadinessRule.toCast(casting.scene(), counter.counterer())
                .filterOrElse(
                        it -> !it.name().equals(casting.caster().name()), it -> FudgeReason.OWN_SPELL.refuse(it.name()))
                .filterOrElse(it -> spent.add(it.name()), it -> FudgeReason.ALREADY_TRIED.refuse(it.name()))
                .flatMap(counterer -> price(rules, casting, counter, counterer))));
    }

    private static Either<Refusal, CounterspellRule> price(
            Fudge rules, Casting casting, Counterspell counter, FudgeCaster counterer) {
        FudgeSpell spell = casting.spell();
        boolean memorized = rules.counterBonus() == CounterBonus.CAST_FROM_MEMORY
                ? casting.fromMemory()
                : counterer.remembers(spell.name());
        CheckRule magic = CheckRule.magic(rules, counterer, spell, "counterspell", counter.modifier())
                .plus(counter.effort())
                .plus("memorized", memorized ? 1 : 0);
        int whole = counter.effort().times(spell.power());
        int rest = counter.effort().times(spell.power() / 2);
        return ReadinessRule.toPay(counterer, whole).map(able -> new CounterspellRule(able, magic, whole - rest, rest));
    }

    /** A released spell meets each counterspell in turn. If none succeeds, it takes effect or is held open. */
    static Change<FudgeScene, CastResult> face(
            Casting released,
            int degree,
            Seq<String> tried,
            Seq<CounterspellRule> counters,
            FudgeCast.Timing timing,
            Roller roller,
            Result.Builder result) {
        Casting casting = released;
        for (CounterspellRule counter : counters) {
            boolean cancelled = counter.magic.roll(roller, degree, result);
            casting = casting.in(casting.scene().withCaster(counter.pay(cancelled, result)));
            if (cancelled) {
                return counter.cancel(casting, roller, result).end(Outcome.COUNTERED, result);
            }
        }
        return timing == FudgeCast.Timing.HELD_OPEN
                ? hold(casting, degree, tried.appendAll(counters.map(failed -> failed.counterer.name())))
                        .end(Outcome.HELD_OPEN, result)
                : EffectRule.leave(casting, casting.target(), result).end(Outcome.SUCCESS, result);
    }

    private FudgeCaster pay(boolean cancelled, Result.Builder result) {
        int more = cancelled ? rest : 0;
        result.cost(Cost.of(counterer.name(), Resource.POWER, stake, "counterspell stake")
                .plus(counterer.name(), Resource.POWER, more, "counterspell"));
        return counterer.withPower(counterer.power() - stake - more);
    }

    private Casting cancel(Casting casting, Roller roller, Result.Builder result) {
        FudgeCaster caster = casting.caster();
        result.event(new FudgeEvent.Countered(counterer.name(), casting.spell().name()));
        boolean steady = CheckRule.of(caster.name(), "Willpower", "Willpower", caster.willpower())
                .rollForDetail(roller, Trait.FAIR.value(), result);
        return steady ? casting : casting.with(TimeRule.stun(caster, result));
    }

    private static Casting hold(Casting casting, int degree, Seq<String> tried) {
        HeldCast held = new HeldCast(
                casting.caster().name(), casting.spell().name(), casting.target(), degree, casting.fromMemory(), tried);
        return casting.in(casting.scene().withHeldCast(Option.some(held)));
    }
}
