package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.effects.Dispel;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** D7. Each number in a roll is the total of 4dF. */
class FudgeDuelTest {
    private Game<FudgeScene> game =
            accepted(Duel.of(Duelist.of("Ash", Side.FIRST, 10), Duelist.of("Bryn", Side.SECOND, 10))
                    .withSpell("Dart", "damage 1 + @margin")
                    .withSpell("Rot", "damage 1 for 5")
                    .withSpell("Wall", "ward 5")
                    .start(Fudge.standard(), FudgeScene.of(wizard("Ash"), wizard("Bryn")), Dice.scripted()));

    private static FudgeCaster wizard(String name) {
        return FudgeCaster.builder()
                .name(name)
                .magic(Trait.GOOD)
                .skill(Trait.GOOD)
                .power(10)
                .knows(
                        FudgeSpell.of("Dart", 2, Trait.FAIR),
                        FudgeSpell.of("Rot", 2, Trait.FAIR),
                        FudgeSpell.of("Wall", 3, Trait.FAIR))
                .memorized("Dart", "flint")
                .memorized("Rot", "bone")
                .build();
    }

    private Result play(Action<? super FudgeScene, ?> move, int... totals) {
        Seq<Integer> faces = List.ofAll(totals)
                .flatMap(total -> List.range(0, 4).map(die -> die < Math.abs(total) ? Integer.signum(total) : 0));
        var step = accepted(game.withDice(Dice.scripted(faces)).play(move));
        assertThat(step.game().dice()).as("faces left").isEqualTo(Dice.scripted());
        game = step.game();
        return step.result();
    }

    private Standing of(String name) {
        return game.state(DuelState.class).standing(name);
    }

    private String mover() {
        return Duel.mover(game).get().name();
    }

    @Test
    void aRivalSeesTheRollAndMayLetTheSpellGo() {
        assertThat(play(FudgeCast.of("Ash", "Dart"), 2).outcome()).isEqualTo(Outcome.HELD_OPEN);
        assertThat(mover()).isEqualTo("Bryn");
        play(Pass.of("Bryn"));

        assertThat(of("Bryn").hitPoints()).isEqualTo(6);
        assertThat(game.state(DuelState.class).current().name()).isEqualTo("Bryn");
    }

    @Test
    void afterTheLastCounterFailsTheSpellTakesEffect() {
        play(FudgeCast.of("Ash", "Dart"), 2);

        assertThat(play(Counterspell.by("Bryn"), -2).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(of("Bryn").hitPoints()).isEqualTo(6);
    }

    @Test
    void aStunBarsCounteringAndCostsTheNextTurn() {
        play(FudgeCast.of("Ash", "Dart"), 0);
        assertThat(play(Counterspell.by("Bryn"), 3, -2).outcome()).isEqualTo(Outcome.COUNTERED);

        Result uncontested = play(FudgeCast.of("Bryn", "Dart"), 0);
        assertThat(uncontested.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(uncontested.events()).contains(new DuelEvent.LostTurn("Ash"));
        assertThat(mover()).isEqualTo("Bryn");
        assertThat(play(FudgeCast.of("Bryn", "Dart"), 0).outcome()).isEqualTo(Outcome.HELD_OPEN);
    }

    @Test
    void aSpellThatIsNotMemorizedTakesARollOfCraftingATurn() {
        refused(game.play(FudgeCast.of("Ash", "Wall")), DuelReason.NOT_READY);
        refused(
                game.play(FudgeCast.of("Ash", "Dart").withCounter(Counterspell.by("Bryn"))),
                DuelReason.DECLARED_COUNTER);
        assertThat(play(Craft.of("Ash", "Wall"), 0).outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(mover()).isEqualTo("Bryn");
        play(Pass.of("Bryn"));
        play(Abandon.crafting("Ash"));

        assertThat(mover()).isEqualTo("Ash");
    }

    @Test
    void aDispelEndsWhatLasts() {
        play(FudgeCast.of("Ash", "Rot"), 0);
        play(Pass.of("Bryn"));
        assertThat(Duel.moves(game).<Object>map(Move::action)).contains(Dispel.of("Bryn", "Ash's Rot on Bryn"));
        play(Dispel.of("Bryn", "Ash's Rot on Bryn"), 0);
        play(Pass.of("Ash"));

        assertThat(of("Bryn").hitPoints()).isEqualTo(9);
        assertThat(game.scene().effects()).isEmpty();
    }

    @Test
    void aBackfiresDamageAndAStrayedSpellFallOnHitPoints() {
        play(FudgeCast.of("Ash", "Dart"), -4, -4, 0, 3);
        play(FudgeCast.of("Bryn", "Dart"), -4, -3, 0);

        assertThat(List.of(of("Ash").hitPoints(), of("Bryn").hitPoints())).containsExactly(7, 9);
    }
}
