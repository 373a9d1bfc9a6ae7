package dev.spellwright.core;

import static dev.spellwright.core.Wands.CAST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Wands.Fidget;
import dev.spellwright.core.Wands.Said;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class PreviewTest {
    private final Game<Table> game = Wands.game(Dice.scripted());
    private final Preview preview = game.preview(CAST).get();

    @Test
    void givesTheExactChanceOfEachOutcomeWithoutRolling() {
        assertThat(preview.chance()).isEqualTo(Fraction.of(7, 12));
        assertThat(preview.chanceOf(Outcome.BACKFIRE)).isEqualTo(Fraction.ZERO);
        assertThat(preview.outcomes()).hasToString("{SUCCESS: 7/12, FAILURE: 5/12}");
    }

    @Test
    void givesTheOddsOfACostThatTheDiceDecide() {
        assertThat(preview.cost().total(Resource.MANA)).isEqualTo(1);
        assertThat(preview.costs().mapToInt(cost -> cost.total(Resource.MANA))).hasToString("{1: 35/36, 2: 1/36}");
    }

    @Test
    void keepsOnlyTheEventsOfEveryBranch() {
        assertThat(preview.certainEvents()).containsExactly(new Said("It hums."));
        assertThat(preview).hasToString("success 58.3%, failure 41.7%; most likely costs 1 mana. It hums.");
    }

    @Test
    void alwaysTellsTheChanceOfSuccess() {
        assertThat(game.preview(new Fidget(0)).get().summary()).isEqualTo("success 0%, under way 100%; costs nothing.");
    }

    @Test
    void aGainCostsNothing() {
        Result rested =
                Result.builder().cost(Cost.of("Ada", Resource.MANA, -3, "rest")).build(Outcome.SUCCESS);
        Plan<Table, Result> rest = roller -> new Change<>(game.scene(), rested);

        assertThat(Previewing.of(new Course.Bare<>(rest, 1), true, WorkLimit.DEFAULT)
                        .get())
                .hasToString("success 100%; costs nothing.");
    }

    @Test
    void mergesALongLoop() {
        BigInteger ways = BigInteger.TWO.pow(5000);

        assertThat(game.preview(new Fidget(5000)).get().chanceOf(Outcome.UNDER_WAY))
                .isEqualTo(Fraction.of(BigInteger.ONE, ways));
    }

    @Test
    void comparesByContent() {
        assertThat(preview)
                .isEqualTo(game.preview(CAST).get())
                .hasSameHashCodeAs(game.preview(CAST).get())
                .isNotEqualTo(game.preview(new Fidget(1)).get())
                .doesNotHaveSameHashCodeAs(game.preview(new Fidget(1)).get());
    }
}
