package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Wands;
import dev.spellwright.core.Wands.Fidget;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.Wands.Wave;
import dev.spellwright.core.Wands.Witch;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final Wands RULES = new Wands(7);
    private static final Wave WAVE = new Wave(Wands.CAST);

    @Test
    void stopsAtTheHorizon() {
        var mana = study(10, Policy.repeating(WAVE), 2)
                .atEnd(table -> table.casters().get("Ada").mana());

        assertThat(mana.odds().get()).hasToString("{6: 1/1296, 7: 35/648, 8: 1225/1296}");
    }

    @Test
    void repeatsUntilTheRulesRefuse() {
        var casts = study(3, Policy.repeating(WAVE), 100).counting(result -> true);

        assertThat(casts.odds().get()).hasToString("{1: 1/36, 2: 35/36}");
        assertThat(casts.trial(Dice.scripted(1, 1)).get()).isEqualTo(1);
    }

    @Test
    void mergesEqualScenesSoThatLongGamesAreQuick() {
        var hits = study(100, Policy.repeating(WAVE), 30).counting(result -> result.outcome() == Outcome.SUCCESS);

        assertThat(hits.odds().get().mapToInt(n -> n).mean()).isEqualTo(Fraction.of(30 * 7, 12));
    }

    @Test
    void playsAListInOrderAndTracksResults() {
        var study = study(10, Policy.inOrder(List.of(new Fidget(1), WAVE)), 100);

        var outcomes = study.tracking(List.<Outcome>empty(), (seen, result) -> seen.append(result.outcome()));
        var spentAndLeft = study.tracking(
                0,
                (spent, result) -> spent + result.cost().total(Resource.MANA),
                (spent, table) -> spent + table.casters().get("Ada").mana());

        assertThat(outcomes.odds().get().chanceOf(List.of(Outcome.UNDER_WAY, Outcome.SUCCESS)))
                .isEqualTo(Fraction.of(7, 24));
        assertThat(spentAndLeft.odds().get()).isEqualTo(Distribution.certain(10));
    }

    @Test
    void aRefusedActionRefusesTheQuestion() {
        var question = study(1, Policy.repeating(WAVE), 5).atEnd(table -> table);

        assertThat(question.odds().getLeft().message())
                .startsWith("The policy's action at step 1 (Ada waves) is refused: Ada needs 2 mana and has 1.");
        assertThat(question.trial(Dice.seeded(1)).getLeft())
                .isEqualTo(question.odds().getLeft());
    }

    @Test
    void aPolicyCannotRollAhead() {
        Policy<Table> peeking = (game, step) -> Option.when(game.play(WAVE).isRight(), WAVE);

        assertThat(study(10, peeking, 5).counting(result -> true).trial(Dice.seeded(1)))
                .containsExactly(0);
    }

    @Test
    void aCrowdedSceneIsMoreWork() {
        Table crowd = new Table(Roster.ofAll(List.range(0, 1000).map(n -> new Witch(n == 0 ? "Ada" : "W" + n, 9))));
        WorkLimit limit = new WorkLimit(100_000);
        var alone = study(9, Policy.repeating(WAVE), 1);
        var crowded = Study.of(RULES, crowd, Policy.repeating(WAVE), 1);

        assertThat(alone.atEnd(table -> 0).odds(limit).isRight()).isTrue();
        assertThat(alone.counting(result -> true).odds(limit).isRight()).isTrue();
        assertThat(crowded.atEnd(table -> 0).odds(limit).getLeft().reason()).isEqualTo(CoreReason.TOO_MUCH_WORK);
        assertThat(crowded.counting(result -> true).odds(limit).getLeft().reason())
                .isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @Test
    void whatARuleReportsIsWorkToo() {
        // A wave has the 11 branches of 2d6, each with an event. Its rolls alone fit this limit.
        WorkLimit limit = new WorkLimit(2_200);
        var game = Wands.game(Dice.scripted());

        assertThat(Question.of(roller -> roller.roll("Ada", "wave", Pool.of(2, Die.of(6))))
                        .odds(limit)
                        .isRight())
                .isTrue();
        assertThat(game.preview(WAVE, limit).getLeft().reason()).isEqualTo(CoreReason.TOO_MUCH_WORK);
        assertThat(game.odds(WAVE, change -> 0, limit).isLeft()).isTrue();
        assertThat(game.preview(WAVE, limit.times(2)).isRight()).isTrue();
    }

    @Test
    void aPolicysOwnWorkIsCounted() {
        Policy<Table> slow = Policy.of(new Strategy<Game<Table>, Action<Table, ?>>() {
            @Override
            public Option<Action<Table, ?>> next(Game<Table> game, int step) {
                return Option.some(WAVE);
            }

            @Override
            public long work() {
                return WorkLimit.DEFAULT.units();
            }
        });

        assertThat(study(9, slow, 1).atEnd(table -> 0).odds().isLeft()).isTrue();
        assertThat(study(9, slow, 1).counting(result -> true).odds().isLeft()).isTrue();
    }

    @Test
    void aPolicyIsAskedOnceForAllTheBranchesOfAScene() {
        var asked = new AtomicInteger();
        Policy<Table> counted = (game, step) -> Option.when(asked.incrementAndGet() > 0, WAVE);

        assertThat(study(9, counted, 1).atEnd(table -> 0).odds().isRight()).isTrue();
        assertThat(asked).hasValue(1);
    }

    @Test
    void theHorizonHasARange() {
        assertThatThrownBy(() -> study(1, Policy.repeating(WAVE), -1))
                .hasMessage("horizon must be from 0 to 1000000, but was -1");
    }

    private static Study<Table> study(int mana, Policy<Table> policy, int horizon) {
        return Study.of(RULES, Table.withMana(mana), policy, horizon);
    }
}
