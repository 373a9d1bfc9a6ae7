package dev.spellwright.core;

import static dev.spellwright.core.Wands.CAST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.spellwright.core.Wands.Fidget;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.Wands.Wave;
import dev.spellwright.core.Wands.Witch;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class GameTest {
    private final Game<Table> game = Wands.game(Dice.scripted(3, 5, 6));

    @Test
    void aCastGivesItsResultItsRollsAndTheNextGame() {
        var step = game.cast(CAST.at("the door")).get();

        assertThat(step.result().summary())
                .isEqualTo("Ada casts Spark at the door: success, for 1 mana. Ada's wave: 8, needing 7 or more."
                        + " It hums.");
        assertThat(step.result().caster()).isEqualTo(new Witch("Ada", 9));
        assertThat(step.result().spell()).isEqualTo(Wands.SPARK);
        assertThat(step.result().target()).containsExactly("the door");
        assertThat(step.rolls().map(Roll::summary)).containsExactly("Ada rolls 2d6 for wave: [3, 5] = 8");
        assertThat(step.game()).isEqualTo(Game.of(new Wands(7), Table.withMana(9), Dice.scripted(6)));
        assertThat(game.scene()).isEqualTo(Table.withMana(10));
    }

    @Test
    void namesMatchAsPeopleTypeThem() {
        assertThat(game.cast(Cast.of(" ADA ", "spark"))).isEqualTo(game.cast(CAST));
    }

    @Test
    void anUnknownCasterOrSpellIsRefusedWithTheChoices() {
        assertThat(game.cast(Cast.of("Bob", "Spark")).getLeft().message())
                .isEqualTo("There is no caster named Bob in the scene. Add them first, or choose from: Ada.");
        assertThat(game.cast(Cast.of("Ada", "Wish")).getLeft().message())
                .isEqualTo("Ada does not know a spell named Wish. Teach it first, or choose from: Spark.");
        assertThat(game.refusalOf(new Wave(Cast.of("Bob", "Spark"))).map(Refusal::code))
                .containsExactly("unknown-caster");
        assertThat(game.refusalOf(new Wave(CAST))).isEmpty();
    }

    @Test
    void aScriptThatRunsOutNamesTheDiceWanted() {
        Refusal refusal = game.withDice(Dice.scripted(3)).cast(CAST).getLeft();

        assertThat(refusal.message())
                .isEqualTo("The scripted dice ran out at 2d6 for Ada's wave. Roll 1 more d6, add the faces to the"
                        + " script and try again.");
    }

    @Test
    void aFaceThatTheDieLacksIsRefused() {
        assertThat(game.withDice(Dice.scripted(3, 7)).cast(CAST).getLeft().message())
                .isEqualTo("A d6 for Ada's wave cannot show 7. Script a face from 1 to 6.");
    }

    @Test
    void aLoopStopsWhenDoneOrAtItsLimit() {
        var done = game.withDice(Dice.scripted(1, 2, 1)).play(new Fidget(3)).get();
        var unfinished =
                game.withDice(Dice.scripted(1, 1, 2)).play(new Fidget(2)).get();

        assertThat(done.result().time()).isEqualTo(Time.ofRounds(2));
        assertThat(done.rolls().map(Roll::total)).containsExactly(1, 2);
        assertThat(unfinished.result().outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(unfinished.game().dice()).isEqualTo(Dice.scripted(2));
    }

    @Test
    void oddsCanAskHowLongALoopTakes() {
        var rounds = game.odds(new Fidget(3), change -> change.result().time().rounds());

        assertThat(rounds.get()).hasToString("{1: 1/2, 2: 1/4, 3: 1/4}");
        assertThat(game.odds(new Fidget(3), change -> 0, new WorkLimit(1))
                        .getLeft()
                        .reason())
                .isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @Test
    void aHandlerThatKnowsNoSystemCanListAndPlayMoves() {
        Game<?> any = game.withDice(Dice.scripted(2));
        Move<?> move = any.moves("Ada").head();

        assertThat(any.castable("Ada")).containsExactly(Wands.SPARK);
        assertThat(move.summary()).isEqualTo("Ada fidgets");
        assertThat(move.preview().get().chance()).isEqualTo(Fraction.of(7, 8));
        assertThat(move.play().get().result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void gamesCompareByContentAndHideTheirDice() {
        Game<Table> seeded = Wands.game(Dice.seeded(987654321));

        assertThat(seeded)
                .isEqualTo(Wands.game(Dice.seeded(987654321)))
                .hasSameHashCodeAs(Wands.game(Dice.seeded(987654321)))
                .doesNotHaveSameHashCodeAs(game)
                .isNotEqualTo(game)
                .isNotEqualTo(Game.of(new Wands(8), seeded.scene(), seeded.dice()))
                .isNotEqualTo(Game.of(seeded.system(), Table.withMana(1), seeded.dice()))
                .hasToString("Game[Wands[target=7], Table[casters=[Witch[name=Ada, mana=10]]], seeded dice]");
    }

    @Test
    void aCastKeepsItsTargetAndWords() {
        assertThat(CAST.at("Bob").saying("Lo"))
                .isEqualTo(new Cast("Ada", "Spark", Option.of("Bob"), Option.of("Lo"), Adjustments.NONE));
        assertThatNullPointerException()
                .isThrownBy(() -> Cast.of(null, "Spark"))
                .withMessage("caster");
    }
}
