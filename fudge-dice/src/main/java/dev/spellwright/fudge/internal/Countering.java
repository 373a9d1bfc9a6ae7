package dev.spellwright.fudge.internal;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.houserules.CounterBonus;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.HashSet;
import java.util.Set;

/**
 * A counterspell that has passed its checks: its roll and its price (F14, F15).
 *
 * @param stake what trying costs
 * @param rest what success costs on top
 */
public record Countering(FudgeCaster counterer, TraitCheck magic, int stake, int rest) {
    private static final Either<Refusal, Seq<Countering>> NONE = Either.right(List.empty());

    /** Checks counterspells against one cast. One that is invalid refuses them all. */
    public static Either<Refusal, Seq<Countering>> check(
            Fudge rules,
            FudgeScene scene,
            FudgeCaster caster,
            FudgeSpell spell,
            boolean fromMemory,
            Seq<Counterspell> counters,
            Seq<String> tried) {
        if (counters.isEmpty()) {
            return NONE;
        }
        Set<String> spent = new HashSet<>();
        tried.forEach(name -> spent.add(scene.casters().get(name).name()));
        List<Countering> checked = List.empty();
        for (Counterspell counter : counters) {
            Either<Refusal, Countering> next = Readiness.toCast(scene, counter.counterer())
                    .flatMap(counterer -> {
                        if (counterer.name().equals(caster.name())) {
                            return Either.left(FudgeReason.OWN_SPELL.refuse(caster.name()));
                        }
                        return spent.add(counterer.name())
                                ? price(rules, counter, counterer, spell, fromMemory)
                                : Either.left(FudgeReason.ALREADY_TRIED.refuse(counterer.name()));
                    });
            if (next.isLeft()) {
                return Either.left(next.getLeft());
            }
            checked = checked.prepend(next.get());
        }
        return Either.right(checked.reverse());
    }

    private static Either<Refusal, Countering> price(
            Fudge rules, Counterspell counter, FudgeCaster counterer, FudgeSpell spell, boolean fromMemory) {
        boolean memorized =
                rules.counterBonus() == CounterBonus.CAST_FROM_MEMORY ? fromMemory : counterer.remembers(spell.name());
        TraitCheck magic = TraitCheck.magic(rules, counterer, spell, "counterspell", counter.modifier())
                .plus(counter.effort())
                .plus("memorized", memorized ? 1 : 0);
        int times = counter.effort() == Effort.DOUBLE ? 2 : 1;
        int rest = spell.power() / 2;
        int stake = spell.power() - rest;
        return Readiness.toPay(counterer, spell.power() * times)
                .map(able -> new Countering(able, magic, stake * times, rest * times));
    }

    /** Charges the stake and, for a success, the rest. */
    FudgeCaster pay(boolean cancelled, Result.Builder result) {
        int more = cancelled ? rest : 0;
        result.cost(Cost.of(counterer.name(), Resource.POWER, stake, "counterspell stake")
                .plus(counterer.name(), Resource.POWER, more, "counterspell"));
        return counterer.withPower(counterer.power() - stake - more);
    }
}
