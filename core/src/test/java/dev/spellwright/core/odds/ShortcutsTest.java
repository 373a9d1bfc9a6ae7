package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import dev.spellwright.core.Wands;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What exact odds leave out must never show in an answer. */
class ShortcutsTest {
    private static final Pool COIN = Pool.of(1, Die.of(2));
    private static final GameRules<Integer> NOTES = GameRules.of("Notes", Integer.class);
    private static final Pool D6 = Pool.of(1, Die.of(6));

    /** Tosses a coin up to four times for a 2, and then needs 4 or more on a d6. */
    private record Vigil() implements Action<Table, Result> {
        @Override
        public String describe() {
            return "Ada keeps a vigil";
        }
    }

    private record Vigils(AtomicInteger runs) implements MagicSystem<Table> {
        @Override
        @SuppressWarnings("unchecked") // There is one action.
        public <R extends Result> Either<Refusal, Plan<Table, R>> check(Table scene, Action<Table, R> action) {
            return Either.right(roller -> {
                runs.incrementAndGet();
                Repeated<Integer> wait =
                        roller.repeatTimed(1, 4, face -> face == 2, (face, r) -> r.roll("Ada", "toss", COIN));
                int roll = roller.roll("Ada", "vigil", D6, total -> total >= 4 ? 1 : 0);
                return new Change<>(scene, (R) Result.builder()
                        .time(Time.ofRounds(wait.passes()))
                        .check(new Check("Ada", "vigil", roll, List.empty(), Check.Goal.MATCH, 4, roll >= 4))
                        .build(wait.state() == 2 && roll >= 4 ? Outcome.SUCCESS : Outcome.FAILURE));
            });
        }

        @Override
        public String name() {
            return "Vigils";
        }

        @Override
        public Action<Table, CastResult> actionFor(Cast cast) {
            return new Wands.Wave(cast);
        }

        @Override
        public Seq<Spell> castable(Table scene, String caster) {
            return List.empty();
        }

        @Override
        public Seq<Action<Table, ?>> legalActions(Table scene, String caster) {
            return List.of(new Vigil());
        }
    }

    private final AtomicInteger runs = new AtomicInteger();
    private final Game<Table> game = Game.of(new Vigils(runs), Table.withMana(1), Dice.scripted());

    static Stream<Function<Result, Integer>> readings() {
        return Stream.of(
                result -> result.outcome() == Outcome.SUCCESS ? 1 : 0,
                result -> result.time().rounds(),
                result -> result.checks().head().roll(),
                result -> result.outcome() == Outcome.SUCCESS
                        ? result.time().rounds() * result.checks().head().roll()
                        : 0,
                result -> result.checks().head().roll() == 6 ? result.time().rounds() : 0,
                result -> result.summary().contains("vigil: 5") ? 1 : 0);
    }

    @ParameterizedTest
    @MethodSource("readings")
    void whateverIsReadOfAResultHasItsFullOdds(Function<Result, Integer> reading) {
        Distribution<Integer> full = fullOddsOf(reading);

        assertThat(once(game)
                        .tracking(0, (none, result) -> reading.apply(result))
                        .odds()
                        .get())
                .isEqualTo(full);
        assertThat(once(game)
                        .counting(result -> reading.apply(result) > 1)
                        .odds()
                        .get())
                .isEqualTo(full.map(number -> number > 1 ? 1 : 0));
        assertThat(stateUnder(NOTES.reacting(result -> List.of(reading.apply(result)), (table, it) -> table.set(it))))
                .isEqualTo(full);
    }

    @ParameterizedTest
    @MethodSource("readings")
    void soHasWhatIsReadOfAResultThatWasKeptForLater(Function<Result, Integer> reading) {
        Distribution<Integer> full = fullOddsOf(reading);
        Function<Result, IntSupplier> later = result -> () -> reading.apply(result);

        assertThat(stateUnder(NOTES.reacting(result -> List.of(result), (table, it) -> table.set(reading.apply(it)))))
                .isEqualTo(full);
        assertThat(stateUnder(NOTES.reacting(
                        result -> List.of(later.apply(result)), (table, it) -> table.set(it.getAsInt()))))
                .isEqualTo(full);
        assertThat(once(game)
                        .<IntSupplier, Integer>tracking(
                                () -> 0, (none, result) -> later.apply(result), (kept, scene) -> kept.getAsInt())
                        .odds()
                        .get())
                .isEqualTo(full);
    }

    @Test
    void theRuleRunsOnceForEachGistAndLastStateIfOnlyTheOutcomeIsRead() {
        var wins = once(game).counting(result -> result.outcome() == Outcome.SUCCESS);

        assertThat(wins.odds().get().chanceOf(1)).isEqualTo(Fraction.of(15, 32));
        assertThat(runs).hasValue(4);
    }

    @Property(seed = "1", tries = 60)
    void aLongLoopTakenInStridesAgreesWithOneTakenAPassAtATime(
            @ForAll @IntRange(max = 70) int limit,
            @ForAll @IntRange(min = 1, max = 9) int goal,
            @ForAll @IntRange(min = 1, max = 40) int sides) {
        // The die depends on the state, so that branches have unlike denominators.
        Function<Boolean, Question<Integer>> loop = timed -> Question.of(roller -> {
            BiFunction<Integer, Roller, Integer> pass = (points, r) ->
                    Math.max(0, points + r.roll("Ada", "task", Pool.of(1, Die.of(sides + points % 2))) % 4 - 2);
            return timed
                    ? roller.repeatTimed(0, limit, points -> points >= goal, pass)
                            .state()
                    : roller.repeat(0, limit, points -> points >= goal, pass);
        });

        assertThat(loop.apply(false).odds().get())
                .isEqualTo(loop.apply(true).odds().get());
    }

    private Distribution<Integer> fullOddsOf(Function<Result, Integer> reading) {
        return game.odds(new Vigil(), change -> reading.apply(change.result())).get();
    }

    private static Study<Table> once(Game<Table> game) {
        return Study.of(game, Policy.repeating(new Vigil()), 1);
    }

    private Distribution<Integer> stateUnder(GameRules<Integer> rules) {
        return once(game.with(rules, -1))
                .lastGame(end -> end.state(Integer.class))
                .odds()
                .get();
    }
}
