package dev.spellwright.duel.balance;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Spell;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.DuelSpell;
import dev.spellwright.duel.Duelist;
import dev.spellwright.duel.SpellEffect;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.ManaSymbol;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/**
 * A number of a duel that can be turned to other values.
 *
 * @param name the duelist or spell that has it
 * @param number its name
 * @param duelist whose score shows what it does
 * @param turn gives a duel with another value
 */
record Dial(String name, String number, String duelist, BiFunction<Variant, Integer, Variant> turn) {
    /** The one that a sweep names. */
    static Dial of(Sweep sweep, Variant whole) {
        Seq<Caster> casters = whole.casters().toSeq();
        Seq<Dial> named = whole.casters()
                .find(sweep.name())
                .toList()
                .flatMap(Dial::ofDuelist)
                .appendAll(casters.find(caster -> caster.spells().contains(sweep.name()))
                        .toList()
                        .flatMap(owner -> ofSpell(owner.spells().get(sweep.name()), owner.name(), whole.duel())));
        if (named.isEmpty()) {
            Seq<String> spells =
                    casters.flatMap(caster -> caster.spells().toSeq().map(Spell::name));
            throw BalanceReason.NOTHING_TO_VARY
                    .refuse(
                            sweep.name(),
                            casters.map(Caster::name)
                                    .appendAll(spells)
                                    .distinct()
                                    .mkString(", "))
                    .toException();
        }
        Seq<Dial> meant = named.filter(dial -> plain(dial.number).equals(plain(sweep.number())));
        if (meant.size() != 1) {
            throw (meant.isEmpty()
                            ? BalanceReason.NO_SUCH_NUMBER.refuse(
                                    named.head().name,
                                    sweep.number(),
                                    named.map(Dial::number).mkString(", "))
                            : BalanceReason.AMBIGUOUS_SWEEP.refuse(sweep.name(), sweep.number()))
                    .toException();
        }
        return meant.head();
    }

    private static String plain(String number) {
        return Text.fold(number).replaceAll("[ _-]", "");
    }

    /** A duel at a value, which is checked by starting it. */
    Variant at(int value, Variant variant, DuelFile<?> file) {
        try {
            Variant turned = turn.apply(variant, value);
            var unused = turned.start(file);
            return turned;
        } catch (IllegalArgumentException e) {
            throw BalanceReason.IMPOSSIBLE_SWEEP
                    .refuse(name, number, value, String.valueOf(e.getMessage()).replaceFirst("\\.$", ""))
                    .toException();
        }
    }

    private static Seq<Dial> ofDuelist(Caster caster) {
        String name = caster.name();
        Dial hitPoints = new Dial(
                name,
                "hitPoints",
                name,
                (variant, value) -> new Variant(
                        variant.casters(), variant.duel().withDuelist(Duelist.of(name, variant.sideOf(name), value))));
        return numbersOf(caster)
                .toList()
                .map(each -> new Dial(name, each._1, name, (variant, value) -> variant.with(each._2.apply(value))))
                .prepend(hitPoints);
    }

    /** A pool keeps what room it had above it. */
    private static Map<String, IntFunction<Caster>> numbersOf(Caster caster) {
        if (caster instanceof BluvardyCaster it) {
            return LinkedHashMap.of(
                    "mana",
                    mana -> it.withMana(0)
                            .withMaxMana(Math.max(0, mana) + it.maxMana() - it.mana())
                            .withMana(mana),
                    "level",
                    it::withLevel,
                    "intelligence",
                    it::withIntelligence,
                    "wisdom",
                    it::withWisdom,
                    "quarters",
                    it::withQuarters);
        } else if (caster instanceof FudgeCaster it) {
            return LinkedHashMap.of(
                    "power",
                    power -> it.withPower(0)
                            .withMaxPower(Math.max(0, power) + it.maxPower() - it.power())
                            .withPower(power));
        }
        return LinkedHashMap.of("will", ((PlaneswalkerCaster) caster)::withWill);
    }

    /** A spell changes for all who know it. */
    private static Seq<Dial> ofSpell(Spell spell, String owner, Duel duel) {
        String name = spell.name();
        String price = spell instanceof BluvardySpell ? "level" : spell instanceof FudgeSpell ? "power" : "cost";
        Dial cost = new Dial(
                name,
                price,
                owner,
                (variant, value) -> variant.casters()
                        .toSeq()
                        .filter(caster -> caster.spells().contains(name))
                        .foldLeft(variant, (all, caster) -> all.with(priced(caster, name, value))));
        return duel.spells()
                .find(name)
                .toList()
                .flatMap(DuelSpell::effects)
                .map(SpellEffect::kind)
                .distinct()
                .map(kind -> new Dial(
                        name,
                        kind.summary(),
                        owner,
                        (variant, value) -> new Variant(
                                variant.casters(),
                                variant.duel().withSpell(fixed(duel.spells().get(name), kind, value)))))
                .prepend(cost);
    }

    private static Caster priced(Caster caster, String spell, int value) {
        if (caster instanceof BluvardyCaster it) {
            return it.withSpell(it.spells().get(spell).withLevel(value));
        } else if (caster instanceof FudgeCaster it) {
            return it.withSpell(it.spells().get(spell).withPower(value));
        }
        PlaneswalkerCaster it = (PlaneswalkerCaster) caster;
        PlaneswalkerSpell known = it.spells().get(spell);
        return it.withSpell(known.withCost(costing(known.cost(), value)));
    }

    /** Only the generic part changes. */
    private static ManaCost costing(ManaCost cost, int value) {
        Seq<ManaSymbol> kept = cost.symbols().filter(symbol -> symbol.kind() != ManaSymbol.Kind.GENERIC);
        int least = kept.foldLeft(0, (sum, symbol) -> sum + symbol.manaValue());
        int generic = Require.range("cost", value, least, ManaCost.MAX_NUMBER) - least;
        return ManaCost.parse(kept.mkString(generic > 0 || kept.isEmpty() ? "{" + generic + "}" : "", "", ""))
                .getOrElseThrow(Refusal::toException);
    }

    /** The first effect of a kind gets a plain number as its amount. */
    private static DuelSpell fixed(DuelSpell spell, SpellEffect.Kind kind, int value) {
        DiceExpression amount = DiceExpression.parse(Integer.toString(value)).getOrElseThrow(Refusal::toException);
        int first = spell.effects().indexWhere(effect -> effect.kind() == kind);
        SpellEffect effect = spell.effects().get(first);
        return new DuelSpell(
                spell.name(),
                spell.effects().update(first, new SpellEffect(kind, amount, effect.turns(), effect.bearer())));
    }
}
