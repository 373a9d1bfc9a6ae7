package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Result;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** P5 to P9. */
class PreparationTest {
    private static final Planeswalker TO_BOTTOM = Planeswalker.standard().withSpentSpells(SpentSpells.TO_BOTTOM);

    private static Table nineInHand(Planeswalker rules, String list) {
        Table table = new Table(rules, walker("Ilsa").knows(spells(list)), walker("Torv"));
        table.play(StartCombat.of(), 5, 1, 4, 4);
        return table;
    }

    @Test
    void theListIsRearrangedOutsideCombatOnly() {
        Table table = new Table(walker("Ilsa").knows(spells("abac")));
        assertThat(table.play(Rearrange.of("ilsa", "C", "a", "a", "b")).summary())
                .isEqualTo("Ilsa rearranges their spells.");
        table.play(StartCombat.of(), 1, 1, 2);
        assertThat(table.hand("Ilsa")).isEqualTo("caa|b");
        table.refuses(Rearrange.of("Ilsa", "a", "a", "b", "c"), PlaneswalkerReason.LIST_LOCKED);
        table.refuses(Edit.of(walker("Ilsa").knows(spells("aabc")).build()), PlaneswalkerReason.LIST_LOCKED);
    }

    @Test
    void rearrangingNeitherAddsNorLosesACopy() {
        Table table = new Table(walker("Ilsa").knows(spells("aba")));
        assertThat(table.refuses(Rearrange.of("Ilsa", "b", "a"), PlaneswalkerReason.NOT_THE_SAME_SPELLS))
                .startsWith("The new list for Ilsa leaves out a and adds no spells.");
        table.refuses(Rearrange.of("Ilsa", "b", "a", "a", "b"), PlaneswalkerReason.NOT_THE_SAME_SPELLS);
    }

    @Test
    void combatOpensWithAD6ForEveryoneAndThenTheFirstTurn() {
        Table table = new Table(
                walker("Ilsa", RED).knows(spells("abcdef")), walker("Torv").knows(spells("uvwxyz")));
        Step<PlaneswalkerScene, Result> step =
                accepted(table.game().withDice(Dice.scripted(2, 3, 4, 1)).play(StartCombat.of()));
        assertThat(step.rolls().map(roll -> roll.who() + " " + roll.die() + " " + roll.why()))
                .containsExactly("Ilsa d6 opening spells", "Torv d6 opening spells", "Ilsa d4 mana", "Ilsa d6 spells");
        assertThat(step.result().summary())
                .isEqualTo("Combat begins: Ilsa, Torv. Ilsa prepares a, b. Torv prepares u, v, w."
                        + " Ilsa's turn begins. Ilsa draws 4 red. Ilsa prepares c.");
    }

    @Test
    void aListThatHasRunOutGivesNothing() {
        Table table = new Table(walker("Ilsa").knows(spells("ab")));
        assertThat(table.play(StartCombat.of(), 6, 1, 6).summary()).endsWith("Ilsa prepares no spells.");
        assertThat(table.hand("Ilsa")).isEqualTo("ab|");
    }

    @Test
    void aPlayerWhoIsAskedDecidesAfterSeeingTheMana() {
        Table table =
                new Table(walker("Ilsa", RED, GREEN).preparing(Preparing.ASK).knows(spells("abcd")));
        assertThat(table.play(StartCombat.of(), 1, 3).summary()).endsWith("1 green. Ilsa may prepare more spells.");
        table.refuses(PlaneswalkerCast.of("Ilsa", "a"), PlaneswalkerReason.MUST_DECIDE);
        table.refuses(EndTurn.of("Ilsa"), PlaneswalkerReason.MUST_DECIDE);
        assertThat(table.moves("Ilsa"))
                .containsExactly(
                        "Ilsa prepares spells",
                        "Ilsa declines to prepare spells",
                        "Ilsa puts the remainder on green",
                        "Ilsa leaves the combat");
        assertThat(table.play(DeclineToPrepare.of("Ilsa")).summary()).isEqualTo("Ilsa declines to prepare spells.");
        table.refuses(PrepareSpells.of("Ilsa"), PlaneswalkerReason.ALREADY_DECIDED);
        table.play(EndTurn.of("Ilsa"), 1);
        table.play(PrepareSpells.of("Ilsa"), 2);
        table.refuses(PrepareSpells.of("Ilsa"), PlaneswalkerReason.ALREADY_DECIDED);
        table.play(PlaceRemainder.of("Ilsa", GREEN));
        assertThat(table.hand("Ilsa")).isEqualTo("abc|d");
    }

    @Test
    void aPlayerWhoNeverPreparesStillGetsTheOpeningSpells() {
        Table table = new Table(walker("Ilsa").preparing(Preparing.NEVER).knows(spells("abcd")));
        table.play(StartCombat.of(), 2, 1);
        table.play(EndTurn.of("Ilsa"), 1);
        assertThat(table.hand("Ilsa")).isEqualTo("ab|cd");
    }

    @Test
    void theSevenHighestAreKeptByDefault() {
        Table table = nineInHand(Planeswalker.standard(), "abcdefgaij");
        assertThat(table.play(EndTurn.of("Ilsa"), 1, 1).summary())
                .startsWith("Ilsa discards a, i. Ilsa's turn ends. Torv's turn begins.");
        assertThat(table.hand("Ilsa")).isEqualTo("abcdefg|j");
    }

    @ParameterizedTest
    @CsvSource({"ihgfedc, cdefghi|j", "I, abcdefi|j", "ha, abcdefh|j"})
    void thePlayerKeepsTheirChoiceAndThenTheHighest(String keep, String hand) {
        Table table = nineInHand(Planeswalker.standard(), "abcdefghij");
        table.play(EndTurn.of("Ilsa").keeping(keep.split("")), 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo(hand);
    }

    @Test
    void aSpellNamedTwiceKeepsTwoCopies() {
        Table table = nineInHand(Planeswalker.standard(), "abcdefgaa");
        table.play(EndTurn.of("Ilsa").keeping("a", "a"), 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo("abcdefa|");
    }

    @Test
    void onlyPreparedSpellsAreKeptAndAtMostSeven() {
        Table table = nineInHand(Planeswalker.standard(), "abcdefghij");
        table.refuses(EndTurn.of("Ilsa").keeping("j"), PlaneswalkerReason.NOT_PREPARED);
        table.refuses(EndTurn.of("Ilsa").keeping("a", "a"), PlaneswalkerReason.NOT_PREPARED);
        assertThat(table.refuses(EndTurn.of("Ilsa").keeping("abcdefgh".split("")), PlaneswalkerReason.KEEPS_TOO_MANY))
                .startsWith("Ilsa can keep 7 spells, not 8.");
    }

    @Test
    void aSpentSpellIsGoneUntilTheNextCombat() {
        Table table = new Table(walker("Ilsa").knows(spells("abac")));
        table.play(StartCombat.of(), 2, 4, 1);
        table.play(PlaneswalkerCast.of("Ilsa", "a"));
        assertThat(table.hand("Ilsa")).isEqualTo("ba|c");
        table.play(EndCombat.of());
        table.play(StartCombat.of(), 1, 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo("ab|ac");
    }

    @Test
    void bySwitchSpentSpellsGoToTheBottomForThisCombatAlone() {
        Table table = nineInHand(TO_BOTTOM, "abcdefghij");
        table.play(PlaneswalkerCast.of("Ilsa", "b"));
        table.play(EndTurn.of("Ilsa"), 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo("acdefgh|jbi");
        table.play(EndTurn.of("Torv"), 1, 2);
        assertThat(table.hand("Ilsa")).isEqualTo("acdefghjb|i");
        table.play(EndCombat.of());
        table.play(StartCombat.of("Ilsa"), 1, 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo("ab|cdefghij");
    }

    @Test
    void leavingOnYourTurnDiscardsToo() {
        Table table = nineInHand(Planeswalker.standard(), "abcdefghij");
        table.play(LeaveCombat.of("Ilsa").keeping("i"), 1, 1);
        assertThat(table.hand("Ilsa")).isEqualTo("abcdefi|j");
    }

    @Test
    void p6ATableOfEightIsPreviewedWithinTheDefaultLimit() {
        Table table = new Table(List.range(0, 8)
                .map(seat -> walker("Seat " + seat).knows(spells("abcdefghijklmn")))
                .toJavaArray(PlaneswalkerCaster.Builder[]::new));
        assertThat(table.game().preview(StartCombat.of()).get().costs().values())
                .hasSize(4);
    }

    /** Two ones prepare the first "a" alone, and two sixes the second. */
    @Test
    void p6NoPreparationIsCertainJustBecauseTheBestAndWorstRollsShareIt() {
        Table table = new Table(walker("Ilsa").knows(spells("abcdefa")));
        assertThat(table.game().preview(StartCombat.of()).get().certainEvents())
                .noneMatch(PlaneswalkerEvent.SpellsPrepared.class::isInstance);
    }
}
