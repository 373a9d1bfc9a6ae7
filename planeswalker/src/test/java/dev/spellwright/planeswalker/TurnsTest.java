package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.planeswalker.mana.Color.BLUE;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;

/** P10, and characters coming, going and changing in the middle of a combat. */
class TurnsTest {
    private final Table table = new Table(
            walker("Ilsa", RED).knows(spells("abcd")),
            walker("Torv", BLUE),
            walker("Wen", GREEN).knows(spells("xyz")));

    @Test
    void turnsGoRoundInTheHostsOrder() {
        table.play(StartCombat.of("wen", "Ilsa"), 1, 1, 1, 1);
        assertThat(table.combat().order()).containsExactly("Wen", "Ilsa");
        assertThat(table.refuses(EndTurn.of("Ilsa"), PlaneswalkerReason.WRONG_TURN))
                .isEqualTo("It is Wen's turn, not Ilsa's. End that turn first.");
        table.refuses(EndTurn.of("Torv"), PlaneswalkerReason.NOT_IN_COMBAT);
        table.play(EndTurn.of("Wen"), 1, 1);
        assertThat(table.combat().current()).isEqualTo("Ilsa");
        table.play(EndTurn.of("Ilsa"), 1, 1);
        assertThat(table.combat().current()).isEqualTo("Wen");
    }

    @Test
    void aCombatStartsOnceWithKnownCharactersEachOnce() {
        table.refuses(StartCombat.of("Ilsa", "Nobody"), CoreReason.UNKNOWN_CASTER);
        table.refuses(StartCombat.of("Ilsa", "ILSA"), PlaneswalkerReason.ALREADY_IN_COMBAT);
        new Table().refuses(StartCombat.of(), PlaneswalkerReason.NOBODY_TO_FIGHT);
        table.refuses(EndCombat.of(), PlaneswalkerReason.NO_COMBAT);
        table.refuses(JoinCombat.of("Ilsa"), PlaneswalkerReason.NO_COMBAT);
        assertThat(table.moves("Ilsa")).containsExactly("Combat starts");
        assertThat(table.moves("Nobody")).isEmpty();
        table.play(StartCombat.of("Ilsa"), 1, 1, 1);
        table.refuses(StartCombat.of(), PlaneswalkerReason.COMBAT_UNDER_WAY);
        table.refuses(JoinCombat.of("Ilsa"), PlaneswalkerReason.ALREADY_IN_COMBAT);
    }

    @Test
    void aNewcomerGoesLastAndRollsForOpeningSpells() {
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 1, 1);
        table.play(EndTurn.of("Ilsa"), 1, 1);
        assertThat(table.moves("Wen")).containsExactly("Wen joins the combat");
        assertThat(table.play(JoinCombat.of("wen"), 2).summary()).isEqualTo("Wen joins the combat. Wen prepares x, y.");
        assertThat(table.combat())
                .isEqualTo(Combat.of(List.of("Ilsa", "Torv", "Wen"), 1, List.empty(), false, TreeMap.empty()));
        assertThat(table.get("Wen").pool()).isEqualTo(Mana.NONE);
    }

    @Test
    void leavingEndsTheTurnAndOneWhoReturnsHasWhatTheyLeftWith() {
        table.play(StartCombat.of(), 1, 1, 1, 3, 1);
        table.play(PlaneswalkerCast.of("Ilsa", "a"));
        assertThat(table.play(LeaveCombat.of("ilsa"), 1, 1).summary())
                .startsWith("Ilsa's turn ends. Ilsa leaves the combat. Torv's turn begins.");
        assertThat(table.game().scene().isInCombat("Ilsa")).isFalse();
        table.play(Rearrange.of("Ilsa", "d", "c", "b", "a"));
        table.play(JoinCombat.of("Ilsa"));
        assertThat(table.combat().order()).containsExactly("Torv", "Wen", "Ilsa");
        assertThat(table.hand("Ilsa")).isEqualTo("b|cd");
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("RR"));
    }

    @Test
    void leavingOutOfTurnDisturbsNobodyAndTheLastInOrderHandsOnToTheFirst() {
        table.play(StartCombat.of(), 1, 1, 1, 1, 1);
        table.play(EndTurn.of("Ilsa"), 1, 1);
        table.play(EndTurn.of("Torv"), 1, 1);
        assertThat(table.play(LeaveCombat.of("Ilsa")).summary()).isEqualTo("Ilsa leaves the combat.");
        assertThat(table.combat().current()).isEqualTo("Wen");
        table.play(LeaveCombat.of("Wen"), 1, 1);
        assertThat(table.combat().current()).isEqualTo("Torv");
    }

    @Test
    void anEmptyCombatEndsForThoseWhoLeftToo() {
        PlaneswalkerScene before = table.game().scene();
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 1, 1);
        table.play(LeaveCombat.of("Ilsa"), 2, 1);
        assertThat(table.play(LeaveCombat.of("Torv")).summary()).endsWith("Torv leaves the combat. The combat ends.");
        assertThat(table.game().scene()).isEqualTo(before).hasSameHashCodeAs(before);
    }

    @Test
    void leavingTheSceneLeavesTheCombatAndTheHandWaitsForTheirReturn() {
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 2, 1);
        PlaneswalkerCaster ilsa = table.get("Ilsa");
        assertThat(table.play(Leave.of("Wen")).summary()).isEqualTo("Wen leaves the scene.");
        table.play(Leave.of("ilsa"), 1, 1);
        assertThat(table.combat().order()).containsExactly("Torv");
        table.play(Join.of(ilsa));
        table.play(JoinCombat.of("Ilsa"));
        assertThat(table.get("Ilsa")).isEqualTo(ilsa);
        table.play(Leave.of("Ilsa"));
        table.play(EndCombat.of());
        table.play(Join.of(ilsa));
        assertThat(table.get("Ilsa").hand()).isEmpty();
    }

    @Test
    void p10OneWhoLeftTheSceneReturnsWithoutTheirDiscards() {
        Table full = new Table(walker("Ilsa").knows(spells("abcdefghijklmn")), walker("Torv"));
        full.play(StartCombat.of(), 6, 1, 1, 6);
        PlaneswalkerCaster before = full.get("Ilsa");
        full.play(Leave.of("Ilsa"), 1, 1);
        full.play(Join.of(before.withName("ILSA")));
        full.play(JoinCombat.of("Ilsa"));
        assertThat(full.hand("Ilsa")).isEqualTo("abcdefg|mn");
        assertThat(full.combat().departed()).isEmpty();
    }

    @Test
    void p9AHandNeverCarriesIntoAnotherCombat() {
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 4, 1);
        PlaneswalkerCaster before = table.get("Ilsa");
        table.play(Leave.of("Ilsa"), 1, 1);
        table.play(EndCombat.of());
        table.play(StartCombat.of("Torv"), 1, 1, 1);
        table.play(Join.of(before));
        table.play(JoinCombat.of("Ilsa"), 3);
        assertThat(table.hand("Ilsa")).isEqualTo("abc|d");
        assertThat(table.get("Ilsa").pool().total()).isZero();
    }

    @Test
    void anEditFromAnOldSheetKeepsTheHandAndTheName() {
        PlaneswalkerCaster sheet = table.get("Ilsa");
        table.play(StartCombat.of("Ilsa"), 1, 2, 1);
        Result edit = table.play(Edit.of(sheet.withName("ILSA").withLife(12).withSpell(PlaneswalkerSpell.of("A", 2))));
        assertThat(edit.cost()).isEqualTo(Cost.of("Ilsa", Resource.LIFE, 8, "edit"));
        assertThat(table.hand("Ilsa")).isEqualTo("Ab|cd");
        assertThat(table.play(PlaneswalkerCast.of("Ilsa", "a")).cost().total(Resource.MANA))
                .isEqualTo(2);
    }

    @Test
    void aSpellForgottenWhileAwayIsMissingOnReturn() {
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 1, 1);
        table.play(LeaveCombat.of("Ilsa"), 1, 1);
        table.play(Edit.of(walker("Ilsa").knows(spells("dbe")).build()));
        assertThat(table.hand("Ilsa")).isEqualTo("b|d");
        assertThat(table.get("Ilsa").withoutSpell("B").hand()).contains(Hand.of(mana("R"), List.empty(), List.of("d")));
    }
}
