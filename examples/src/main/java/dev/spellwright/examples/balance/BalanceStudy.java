package dev.spellwright.examples.balance;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.Counterspell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** Two questions that a designer might ask, answered exactly by the rules that play the game. */
public final class BalanceStudy {
    private static final int MANA = 30;
    private static final Seq<Attire> ATTIRES =
            List.of(Attire.SKYCLAD, Attire.CLOTHES, Attire.STUDDED, Attire.CHAIN, Attire.PLATE);

    private BalanceStudy() {}

    /** Both tables, line by line. */
    public static Seq<String> tables() {
        return List.of(
                        "Bluvardy: level 2 spells landed on " + MANA
                                + " mana, on average (prime requisite 15, one quarter)",
                        row("", ATTIRES.map(BalanceStudy::words)))
                .appendAll(List.of(CasterClass.values())
                        .map(kind -> row(words(kind), ATTIRES.map(attire -> decimal(spellsLanded(kind, attire))))))
                .append("")
                .append(
                        "Fudge: countering a power 4 spell from a Good caster; the chance, and power spent per spell stopped")
                .append(row("Magic", List.of("plain", "power", "doubled", "power", "cheaper")))
                .appendAll(List.rangeClosed(-3, 3).map(Trait::of).map(BalanceStudy::counterRow));
    }

    static Fraction spellsLanded(CasterClass kind, Attire attire) {
        var caster = BluvardyCaster.builder()
                .name("Caster")
                .casterClass(kind)
                .level(3)
                .intelligence(15)
                .wisdom(15)
                .quarters(1)
                .mana(MANA)
                .gear(Gear.of(attire))
                .knows(BluvardySpell.of("Spell", 2))
                .build();
        // For as long as the mana lasts. Given no verse, a study supposes a fresh one each time.
        Policy<BluvardyScene> castUntilDry = (game, step) -> Option.when(
                !game.castable("Caster").isEmpty(), Bluvardy.standard().actionFor(Cast.of("Caster", "Spell")));
        return Study.of(Bluvardy.standard(), BluvardyScene.of(caster), castUntilDry, MANA)
                .counting(result -> result.outcome() == Outcome.SUCCESS)
                .odds()
                .getOrElseThrow(Refusal::toException)
                .mapToInt(landed -> landed)
                .mean();
    }

    private static String counterRow(Trait magic) {
        Preview plain = countering(magic, Counterspell.by("Rival"));
        Preview doubled = countering(magic, Counterspell.by("Rival").doubled());
        boolean doublingPays = powerPerStop(doubled).compareTo(powerPerStop(plain)) < 0;
        return row(
                magic.toString(),
                List.of(plain, doubled)
                        .flatMap(odds ->
                                List.of(odds.chanceOf(Outcome.COUNTERED).toPercent(), decimal(powerPerStop(odds))))
                        .append(doublingPays ? "doubled" : "plain"));
    }

    private static Preview countering(Trait magic, Counterspell counter) {
        var caster = FudgeCaster.builder()
                .name("Caster")
                .reasoning(Trait.GOOD)
                .magic(Trait.GOOD)
                .skill(Trait.GOOD)
                .power(4)
                .knows(FudgeSpell.of("Spell", 4, Trait.FAIR))
                .memorized("Spell", "pebble")
                .build();
        var rival = FudgeCaster.builder().name("Rival").magic(magic).power(8).build();
        return Game.of(Fudge.standard(), FudgeScene.of(caster, rival), Dice.scripted())
                .preview(FudgeCast.of("Caster", "Spell").withCounter(counter))
                .getOrElseThrow(Refusal::toException);
    }

    private static Fraction powerPerStop(Preview odds) {
        return odds.costs()
                .mapToInt(cost -> cost.paidBy("Rival").total(Resource.POWER))
                .mean()
                .dividedBy(odds.chanceOf(Outcome.COUNTERED));
    }

    private static String row(String heading, Seq<String> cells) {
        return String.format(Locale.ROOT, "%-12s", heading)
                + cells.map(cell -> String.format(Locale.ROOT, "%9s", cell)).mkString();
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String decimal(Fraction number) {
        return String.format(Locale.ROOT, "%.2f", number.toDouble());
    }
}
