package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.assertInvalid;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static dev.spellwright.fudge.Trait.GREAT;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Result;
import dev.spellwright.core.Step;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PowerProjectionTest {
    private static final PowerProjection CONTEST = PowerProjection.of("Mira", "Orin", 2);
    private static final Challenge CHALLENGE = Challenge.of("mira", "orin", 2);
    private final Table table = Table.of(mira(), orin(), wizard("Wren").build());

    @Test
    void f17EachRoundBothPayAndTheWinnerAddsTheDifferenceToTheirOwnTotal() {
        Result first = table.play(CONTEST.oneTurn(), 2, -1);
        assertThat(first.outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(first.cost().summary()).isEqualTo("2 power from Mira, 2 power from Orin");
        assertThat(first.summary()).isEqualTo("Mira has 3 points and Orin has 0.");
        table.play(CONTEST.oneTurn(), 0, 1);
        table.play(CONTEST.oneTurn(), -4, -4);
        assertThat(table.scene().contests()).containsExactly(new Contest("Mira", "Orin", 2, 3, 1, true));
        assertThat(table.scene().casters().toSeq().map(FudgeCaster::power)).containsExactly(4, 4, 10);
    }

    @Test
    void f17TenPointsWin() {
        table.edit("Orin", orin -> orin.withMagic(GREAT));
        Result result = table.play(CONTEST, -4, 4, 0, 0);
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.summary()).isEqualTo("Mira has 0 points and Orin has 10. Orin wins the contest.");
        assertThat(result.time()).isEqualTo(Time.ofRounds(2));
        assertThat(table.scene().contests()).isEmpty();
        assertThat(table.caster("Orin").power()).isEqualTo(6);
    }

    @Test
    void f17TenPointsAreCheckedBeforePower() {
        table.edit("Mira", mira -> mira.withPower(4));
        assertThat(table.play(CONTEST, 4, -4, 2, 0).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({
        "3,4,3,FAILURE,Orin wins",
        "4,3,-3,SUCCESS,Mira wins",
        "2,3,1,SUCCESS,Mira wins",
        "3,2,-1,FAILURE,Orin wins",
        "3,2,0,DRAW,Mira and Orin draw"
    })
    void f17WhoCannotPayLosesAndIfNeitherCanTheScoreDecides(
            int miras, int orins, int lead, Outcome outcome, String told) {
        Result result =
                Table.of(mira().withPower(miras), orin().withPower(orins)).play(CONTEST.oneTurn(), lead, 0);
        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.summary()).endsWith(told + " the contest.");
    }

    @Test
    void f17PowerSpentElsewhereLosesTheContestWithoutARoll() {
        table.play(CONTEST.oneTurn(), 4, 0);
        table.edit("Mira", mira -> mira.withPower(1));
        Result result = table.play(CONTEST.oneTurn());
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.cost()).isEqualTo(Cost.NONE);
    }

    @Test
    void f17BothMustBeAbleToPayTheFirstRound() {
        table.edit("Orin", orin -> orin.withPower(1));
        assertThat(table.refuses(CONTEST, CoreReason.NOT_ENOUGH)).startsWith("Orin needs 2 power");
        table.refuses(Challenge.of("Orin", "Mira", 2), CoreReason.NOT_ENOUGH);
        table.refuses(PowerProjection.of("Mira", "MIRA", 1), FudgeReason.OWN_RIVAL);
        assertInvalid("powerPerRound must be from 1", () -> PowerProjection.of("Mira", "Orin", 0));
        assertInvalid("powerPerRound must be from 1", () -> Challenge.of("Mira", "Orin", 0));
    }

    @Test
    void f17TheRivalMayDeclineForFreeBeforeAnyRoll() {
        FudgeScene before = table.scene();
        table.refuses(Decline.of("Orin"), FudgeReason.NOT_CHALLENGED);
        Result challenge = table.play(CHALLENGE);
        assertThat(challenge.outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(challenge.summary()).isEqualTo("Mira challenges Orin at 2 power a round.");
        assertThat(table.game().moves("Orin").map(Move::action))
                .isEqualTo(List.of(CONTEST.oneTurn(), Decline.of("Orin"), PassTime.rounds(1), PassTime.days(1)));
        table.refuses(Decline.of("Mira"), FudgeReason.NOT_CHALLENGED);
        assertThat(table.tell(Decline.of("orin"))).isEqualTo("Orin declines Mira's challenge.");
        assertThat(table.scene()).isEqualTo(before);

        table.play(CHALLENGE);
        table.play(CONTEST.oneTurn(), 0, 0);
        table.refuses(Decline.of("Orin"), FudgeReason.CONTEST_BEGUN);
    }

    @Test
    void aCasterIsInOneContestOnOneSetOfTerms() {
        table.play(CHALLENGE);
        List.<FudgeAction<?>>of(
                        CHALLENGE,
                        PowerProjection.of("Mira", "Orin", 1),
                        PowerProjection.of("Orin", "Mira", 2),
                        PowerProjection.of("Mira", "Wren", 2),
                        PowerProjection.of("Wren", "Orin", 2))
                .forEach(action -> assertThat(table.refuses(action, FudgeReason.IN_A_CONTEST))
                        .startsWith("Mira has challenged Orin at 2 power a round."));
    }

    @Test
    void contestsKeepTheirOrderAndEitherNameFindsOne() {
        table.play(Join.of(wizard("Tam").build()));
        table.play(CHALLENGE);
        table.play(Challenge.of("Tam", "Wren", 1));
        assertThat(table.scene().contests().map(Contest::challenger)).containsExactly("Mira", "Tam");
        assertThat(table.scene().contestOf("WREN"))
                .isEqualTo(table.scene().contestOf("tam"))
                .isNotEmpty();
        assertThat(table.scene().contestOf("Nobody")).isEmpty();

        table.play(CONTEST.oneTurn(), 0, 0);
        assertThat(table.scene().contests().map(Contest::challenger)).containsExactly("Tam", "Mira");
    }

    @Test
    void aContestEndsWhenAContestantLeavesOrADayPasses() {
        table.play(CHALLENGE);
        table.play(Leave.of("Wren"));
        table.play(PassTime.rounds(9));
        assertThat(table.tell(PassTime.days(1))).endsWith("The contest of Mira and Orin lapses.");
        table.play(CHALLENGE);
        table.play(Leave.of("orin"));
        assertThat(table.scene()).isEqualTo(FudgeScene.of(mira()));
    }

    @Test
    void f17OneWhoLosesCastingBetweenRoundsLosesTheContest() {
        table.play(CONTEST.oneTurn(), 0, 1);
        table.edit("Orin", orin -> orin.withCastingLostForGood(true));
        assertThat(table.tell(CONTEST)).endsWith("Mira wins the contest.");
        table.refuses(CONTEST, FudgeReason.CASTING_LOST_FOR_GOOD);

        table.play(PowerProjection.of("Mira", "Wren", 1).oneTurn(), 1, 0);
        table.edit("Mira", mira -> mira.withDaysWithoutCasting(1));
        assertThat(table.tell(PowerProjection.of("Mira", "Wren", 1))).endsWith("Wren wins the contest.");
    }

    @Test
    void f20AChallengeBreaksTheChallengersRestAlone() {
        List.of("Mira", "Orin")
                .forEach(name ->
                        table.edit(name, it -> it.withWillpowerToRegain(2).withDaysRested(13)));
        table.play(CHALLENGE);
        table.play(Decline.of("Orin"));
        assertThat(table.scene().casters().toSeq().map(FudgeCaster::daysRested)).containsExactly(0, 13, 0);
    }

    @Property(seed = "1", tries = 30)
    void roundByRoundEndsAsOneCallDoesOnTheSameDice(@ForAll long seed) {
        Game<FudgeScene> start = table.game().withDice(Dice.seeded(seed));
        Step<FudgeScene, Result> step = accepted(start.play(CHALLENGE));
        while (step.result().outcome() == Outcome.UNDER_WAY) {
            step = accepted(step.game().play(CONTEST.oneTurn()));
        }
        Step<FudgeScene, Result> whole = accepted(start.play(CONTEST));
        assertThat(step.game()).isEqualTo(whole.game());
        assertThat(step.result().outcome()).isEqualTo(whole.result().outcome());
    }

    @Test
    void equalsHaveEqualChances() {
        Preview preview = accepted(table.game().preview(PowerProjection.of("Mira", "Orin", 10)));
        assertThat(preview.chanceOf(Outcome.DRAW)).isEqualTo(Fraction.of(1107, 6561));
        assertThat(preview.chance()).isEqualTo(preview.chanceOf(Outcome.FAILURE));
    }
}
