package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.planeswalker.mana.Color.BLACK;
import static dev.spellwright.planeswalker.mana.Color.BLUE;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Color.WHITE;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;

/** P1 to P4. */
class ManaDrawTest {
    @Test
    void aTurnDrawsWillTimesOneD4() {
        Table table = new Table(walker("Ilsa", RED).will(5));
        Result start = table.play(StartCombat.of(), 1, 3, 1);
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("15 red"));
        assertThat(start.cost()).isEqualTo(Cost.of("Ilsa", Resource.MANA, -15, "draw"));
        assertThat(table.get("Ilsa").resources()).isEqualTo(TreeMap.of(Resource.MANA, 15, Resource.LIFE, 20));
    }

    @Test
    void noColorDrawsColorlessAndNoWillDrawsNothing() {
        Table table = new Table(walker("Ilsa"), walker("Torv", RED).will(0));
        table.play(StartCombat.of(), 1, 1, 4, 1);
        table.play(EndTurn.of("Ilsa"), 4, 1);
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("CCCC"));
        assertThat(table.get("Torv").pool()).isEqualTo(Mana.NONE);
    }

    private static Table fiveOverThreeColors() {
        Table table =
                new Table(walker("Ilsa", BLACK, RED, WHITE).will(5).knows(spells("a")), walker("Torv", RED, GREEN));
        table.play(StartCombat.of(), 1, 1, 1, 1);
        return table;
    }

    @Test
    void theRemainderFollowsTheCharactersOwnOrderOfColors() {
        assertThat(fiveOverThreeColors().get("Ilsa").pool()).isEqualTo(mana("BBRRW"));
    }

    @Test
    void thePlayerMovesTheRemainderAfterSeeingTheRollAndMayThinkAgain() {
        Table table = fiveOverThreeColors();
        assertThat(table.play(PlaceRemainder.of("ilsa", WHITE, RED)).summary())
                .isEqualTo("Ilsa puts the remainder on red, white.");
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("BRRWW"));
        table.play(PlaceRemainder.of("Ilsa", WHITE, BLACK));
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("BBRWW"));
        assertThat(table.moves("Ilsa"))
                .containsExactly(
                        "Ilsa ends the turn",
                        "Ilsa puts the remainder on black, red",
                        "Ilsa puts the remainder on red, white",
                        "Ilsa leaves the combat");
    }

    @Test
    void noColorGetsTwoMoreThanAnother() {
        Table table = fiveOverThreeColors();
        assertThat(table.refuses(PlaceRemainder.of("Ilsa", BLACK, BLACK), PlaneswalkerReason.UNEVEN_SPLIT))
                .isEqualTo("Ilsa has 2 mana to place, at most 1 on each color. Name that many of: black, red, white.");
        table.refuses(PlaceRemainder.of("Ilsa", BLACK), PlaneswalkerReason.UNEVEN_SPLIT);
        table.refuses(PlaceRemainder.of("Ilsa", BLACK, GREEN), PlaneswalkerReason.UNEVEN_SPLIT);
    }

    @Test
    void theChoiceEndsWithTheNextAction() {
        Table table = fiveOverThreeColors();
        table.play(PlaneswalkerCast.of("Ilsa", "a"));
        table.refuses(PlaceRemainder.of("Ilsa", WHITE, RED), PlaneswalkerReason.NO_REMAINDER);
        table.play(EndTurn.of("Ilsa"), 2, 1);
        table.refuses(PlaceRemainder.of("Ilsa", WHITE, RED), PlaneswalkerReason.WRONG_TURN);
        table.refuses(PlaceRemainder.of("Torv", GREEN), PlaneswalkerReason.NO_REMAINDER);
    }

    @Test
    void aDrainCannotBeDodgedByMovingTheRemainder() {
        Table table = fiveOverThreeColors();
        table.play(DrainMana.of("Torv", mana("W")));
        table.play(PlaceRemainder.of("Ilsa", BLACK, RED));
        table.play(DrainMana.of("Ilsa", mana("WW")));
        table.refuses(PlaceRemainder.of("Ilsa", WHITE, RED), PlaneswalkerReason.NO_REMAINDER);
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("BBRR"));
    }

    @Test
    void onlyAChangeOfTheDrawersColorsFixesTheRemainder() {
        Table table = fiveOverThreeColors();
        table.play(Edit.of(table.get("Torv").withColors(BLUE)));
        table.play(Edit.of(table.get("Ilsa").withColors(WHITE, RED, BLACK)));
        assertThat(table.combat().remainder()).containsExactly(RED, BLACK);
        table.play(Edit.of(table.get("Ilsa").withColors(WHITE, RED, GREEN)));
        table.refuses(PlaceRemainder.of("Ilsa", WHITE, GREEN), PlaneswalkerReason.NO_REMAINDER);
    }

    @Test
    void manaStaysUntilTheCombatEnds() {
        Table table = new Table(walker("Ilsa", RED, GREEN));
        table.play(StartCombat.of(), 1, 3, 1);
        table.play(EndTurn.of("Ilsa"), 1, 1);
        assertThat(table.get("Ilsa").pool()).as("each draw is split by itself").isEqualTo(mana("RRRG"));
        assertThat(table.play(EndCombat.of()).cost()).isEqualTo(Cost.of("Ilsa", Resource.MANA, 4, "end of combat"));
        table.play(StartCombat.of(), 1, 2, 1);
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("RG"));
    }

    @Test
    void theHostAddsAndDrainsManaOnAnyonesTurn() {
        Table table = new Table(walker("Ilsa"), walker("Torv", RED));
        table.refuses(AddMana.of("Torv", mana("U")), PlaneswalkerReason.NO_COMBAT);
        table.play(StartCombat.of(), 1, 1, 1, 1);
        assertThat(table.play(AddMana.of("torv", mana("UUC"))).summary())
                .isEqualTo("Torv gains 2 blue and 1 colorless.");
        Result drain = table.play(DrainMana.of("torv", mana("UUUR")));
        assertThat(drain.summary()).isEqualTo("Torv loses 2 blue.");
        assertThat(drain.cost()).isEqualTo(Cost.of("Torv", Resource.MANA, 2, "drained"));
        assertThat(table.get("Torv").pool()).isEqualTo(mana("C"));
    }

    @Test
    void aFullPoolTakesWhatFitsAndNeverWraps() {
        Table table = new Table(walker("Ilsa", RED, GREEN).will(1_000_000));
        assertThat(table.play(StartCombat.of(), 1, 4, 1).event(PlaneswalkerEvent.PoolOverflowed.class))
                .isEmpty();
        table.play(AddMana.of("Ilsa", Mana.ofColorless(995_999_997)));
        assertThat(table.refuses(AddMana.of("Ilsa", mana("UUUU")), PlaneswalkerReason.POOL_FULL))
                .contains("room for 3 more");
        assertThat(table.play(EndTurn.of("Ilsa"), 4, 1).summary())
                .contains("Ilsa draws 2 red and 1 green. Ilsa's pool is full, and 3999997 mana is lost.");
        table.play(PlaceRemainder.of("Ilsa", GREEN));
        table.play(AddMana.of("Ilsa", Mana.NONE));
        assertThat(table.get("Ilsa").pool().total()).isEqualTo(Mana.MAX);
    }

    @Test
    void p4ARefillIsSharedLikeADrawAndADrainTakesWhatAGenericCostWould() {
        Table table = new Table(walker("Ilsa", Color.GREEN, Color.WHITE).will(0), walker("Torv"));
        table.refuses(Refill.of("Ilsa", 1), PlaneswalkerReason.NO_COMBAT);
        table.play(StartCombat.of("Ilsa"), 1, 1, 1);
        table.refuses(Drain.of("Torv", 1), PlaneswalkerReason.NOT_IN_COMBAT);
        assertThat(table.play(Refill.of("ilsa", 5)).summary()).isEqualTo("Ilsa gains 2 white and 3 green.");
        table.play(AddMana.of("Ilsa", mana("C")));
        assertThat(table.play(Drain.of("Ilsa", 3)).summary()).isEqualTo("Ilsa loses 1 white, 1 green and 1 colorless.");
        assertThat(table.play(Refill.of("Ilsa", Mana.MAX)).cost().total(Resource.MANA))
                .isEqualTo(3 - Mana.MAX);
        table.play(Drain.of("Ilsa", Mana.MAX - 2));
        assertThat(table.play(Drain.of("Ilsa", 9)).cost()).isEqualTo(Cost.of("Ilsa", Resource.MANA, 2, "drained"));
    }

    @Test
    void p3ADrainByAmountFixesTheRemainder() {
        Table table = new Table(walker("Ilsa", Color.GREEN, Color.WHITE));
        table.play(StartCombat.of(), 1, 3, 1);
        table.play(Drain.of("Ilsa", 2));
        table.refuses(PlaceRemainder.of("Ilsa", Color.WHITE), PlaneswalkerReason.NO_REMAINDER);
    }
}
