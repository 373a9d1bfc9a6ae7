package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.search.Solver;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class DuelCasesTest {
    /** A spell as a table gives it: its level or cost, and then its effect. */
    private record Listed(String name, int price, String effect) {}

    @Test
    void eachBluvardyDuelHasItsScore() {
        CaseTable.load("duel-bluvardy")
                .checkEach(row -> check(
                        row,
                        Bluvardy.standard(),
                        BluvardyScene.of(List.of("A", "B")
                                .map(name -> BluvardyCaster.builder()
                                        .name(name)
                                        .casterClass(CasterClass.MAGIC_USER)
                                        .level(18)
                                        .intelligence(row.number("intelligence" + name))
                                        .mana(row.number("mana" + name))
                                        .knows(spells(row, name)
                                                .map(spell -> BluvardySpell.of(spell.name, spell.price)))
                                        .build()))));
    }

    @Test
    void eachPlaneswalkerDuelHasItsScore() {
        CaseTable.load("duel-planeswalker")
                .checkEach(row -> check(
                        row,
                        Planeswalker.standard(),
                        PlaneswalkerScene.of(List.of("A", "B")
                                .map(name -> PlaneswalkerCaster.builder()
                                        .name(name)
                                        .will(row.number("will" + name))
                                        .colors(Color.RED)
                                        .knows(spells(row, name)
                                                .map(spell -> PlaneswalkerSpell.of(spell.name, spell.price, Color.RED)))
                                        .build()))));
    }

    private static Seq<Listed> spells(CaseTable.Row row, String owner) {
        return List.of(row.text("spells" + owner).split(";", -1)).zipWithIndex((text, i) -> {
            String[] parts = text.trim().split(" ", 2);
            return new Listed(owner + i, Integer.parseInt(parts[0]), parts[1]);
        });
    }

    private static <S extends Scene> void check(CaseTable.Row row, MagicSystem<S> system, S scene) {
        Duel bare = Duel.of(
                        Duelist.of("A", Side.FIRST, row.number("hitPointsA")),
                        Duelist.of("B", Side.SECOND, row.number("hitPointsB")))
                .withRounds(row.number("rounds"));
        Duel duel = spells(row, "A")
                .appendAll(spells(row, "B"))
                .foldLeft(bare, (terms, spell) -> terms.withSpell(spell.name, spell.effect));
        Game<S> game = accepted(duel.start(system, scene, Dice.scripted()));

        var solver = Solver.of(Duel.<S>playable()).withLimits(WorkLimit.DEFAULT.times(100), 2L << 30);
        assertThat(accepted(solver.solveExactly(game)).score()).hasToString(row.text("score"));
    }
}
