package dev.spellwright.core;

import static dev.spellwright.core.Wands.CAST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GameRulesTest {
    record Health(int points) {}

    record Rest(String caster) implements HostAction {
        @Override
        public String describe() {
            return caster + " rests";
        }
    }

    record Hurt(int points) implements Event {
        @Override
        public String describe() {
            return "Hurt for " + points + ".";
        }
    }

    private static final DiceExpression D4 = DiceExpression.parse("1d4").get();
    private static final GameRules<Health> BARE = GameRules.of("Health", Health.class);
    private static final GameRules<Health> HURTING = BARE.onHit((table, hit) -> {
        int points = table.roll(hit.caster(), "damage", D4);
        table.set(new Health(table.state().points - points));
        table.tell(new Hurt(points));
    });
    private static final Refusal NO = CoreReason.FOREIGN_ACTION.refuse("This table");

    private static Game<Wands.Table> game(GameRules<Health> rules, int... faces) {
        return Wands.game(Dice.scripted(faces)).with(rules, new Health(10));
    }

    @Test
    void aReactionRollsOnTheSameDiceAndJoinsTheResult() {
        var step = game(HURTING, 4, 4, 3).cast(CAST).get();

        assertThat(step.game().state(Health.class)).isEqualTo(new Health(7));
        assertThat(step.rolls().map(Roll::why)).containsExactly("wave", "damage");
        assertThat(step.result().events()).containsExactly(new Wands.Said("It hums."), new Hurt(3));
    }

    @Test
    void aMissSetsNothingOff() {
        assertThat(game(HURTING, 1, 2).cast(CAST).get().game().state(Health.class))
                .isEqualTo(new Health(10));
    }

    @Test
    void physicalDiceAreAskedForInAReactionToo() {
        assertThat(game(HURTING, 4, 4).cast(CAST).getLeft().reason()).isEqualTo(CoreReason.OUT_OF_FACES);
    }

    @Test
    void oddsSeeTheState() {
        var wave = new Wands.Wave(CAST);
        var once = game(HURTING)
                .oddsAfter(wave, after -> after.state(Health.class).points)
                .get();
        var twice = Study.of(game(HURTING), Policy.repeating(wave), 2)
                .lastGame(end -> end.state(Health.class))
                .odds()
                .get();

        assertThat(once.chanceOf(6)).isEqualTo(Fraction.of(7, 48));
        assertThat(twice.mean(Health::points)).isEqualTo(Fraction.of(10 * 12 - 35, 12));
    }

    @Test
    void aHouseRuleChangesTheOutcomeBeforeAnythingReacts() {
        var lucky = HURTING.overruling((table, result) ->
                result.checks().exists(check -> check.roll() == 2) ? Outcome.SUCCESS : result.outcome());
        var step = game(lucky, 1, 1, 2).cast(CAST).get();

        assertThat(step.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(step.result().events())
                .contains(new SceneEvent.Overruled(Outcome.FAILURE, Outcome.SUCCESS), new Hurt(2));
        assertThat(game(lucky).preview(CAST).get().chance()).isEqualTo(Fraction.of(22, 36));
    }

    @Test
    void aForbiddenActionIsNeitherPlayedNorListed() {
        var game = game(BARE.forbidding((table, action) -> Option.when(table.state().points == 10, NO)));

        assertThat(game.cast(CAST).getLeft()).isEqualTo(NO);
        assertThat(game.choices("Ada")).isEmpty();
        assertThat(game.moves("Ada")).isEmpty();
        assertThat(game.castable("Ada")).isEmpty();
        assertThat(game.spellbook("Ada")).containsExactly(new SpellStatus(Wands.SPARK, Option.some(NO)));
    }

    @Test
    void anActionIsChangedBeforeItIsChecked() {
        var game = game(BARE.changing(Wands.Fidget.class, (table, fidget) -> new Wands.Fidget(1)), 1);

        assertThat(game.play(new Wands.Fidget(9)).get().result().time()).isEqualTo(Time.ofRounds(1));
    }

    @Test
    void anActionOfTheHostsOwnPlaysTheSystemsAndIsListedAndReplayed() {
        var rules = HURTING.offering((table, caster) -> List.of(new Rest(caster)))
                .action(Rest.class, (table, rest) -> {
                    table.nextRound();
                    return table.play(new Wands.Wave(CAST)).get().outcome();
                });
        var journal = Journal.of(game(rules, 6, 6)).play(new Rest("Ada")).get();

        assertThat(journal.game().round()).isEqualTo(2);
        assertThat(journal.entries().head().result().cost().total(Resource.MANA))
                .isEqualTo(1);
        assertThat(journal.game().state(Health.class))
                .as("nothing reacts to a play within a rule")
                .isEqualTo(new Health(10));
        assertThat(journal.replay().get()).isEqualTo(journal.game());
        assertThat(journal.game().moves("ada").map(Move::describe)).containsExactly("Ada fidgets", "Ada rests");
        assertThat(game(BARE).play(new Rest("Ada")).getLeft().reason()).isEqualTo(CoreReason.FOREIGN_ACTION);
    }

    @Test
    void choicesAimEachCastAtNobodyAndAtEveryone() {
        assertThat(Wands.game(Dice.scripted()).choices("Ada").<Object>map(Move::action))
                .containsExactly(new Wands.Wave(CAST), new Wands.Wave(CAST.at("Ada")), new Wands.Fidget(3));
    }

    @Test
    void aStateOfAnotherTypeIsAProgrammingError() {
        assertThatThrownBy(() -> game(BARE).state(String.class))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining("Health");
    }

    /** Odds remember a rule by what it read, so this one reads the scene and the round only on some faces and in some states. */
    @Property(seed = "1", tries = 30)
    void whatIsRememberedNeverHidesWhatARuleRead(
            @ForAll @IntRange(max = 4) int face, @ForAll @IntRange(min = 2, max = 5) int period) {
        var rules = BARE.changing(
                        Wands.Wave.class,
                        (table, wave) -> table.state().points % period == 0 && mana(table) % 2 == 0
                                ? new Wands.Wave(CAST.at("Ada"))
                                : wave)
                .onHit((table, hit) -> {
                    int rolled = table.roll(hit.caster(), "damage", D4);
                    int more = rolled == face
                            ? mana(table)
                            : rolled == period
                                    ? table.round()
                                    : hit.target().toList().size();
                    table.set(new Health((table.state().points + more) % 7));
                    if (rolled == 1) {
                        table.nextRound();
                    }
                });
        var wave = new Wands.Wave(CAST);
        var stepByStep = Distribution.certain(game(rules));
        for (int step = 0; step < 4; step++) {
            stepByStep = stepByStep.flatMap(
                    game -> game.oddsAfter(wave, after -> after).get());
        }

        assertThat(Study.of(game(rules), Policy.repeating(wave), 4)
                        .lastGame(end -> end)
                        .odds()
                        .get())
                .isEqualTo(stepByStep);
    }

    private static int mana(TableView<Health> table) {
        return table.scene(Wands.Table.class).get().casters().get("Ada").mana();
    }

    @Test
    void anAnswerIsAValueOrItsRefusal() {
        assertThat(Answer.of(Either.right(3)).orThrow()).isEqualTo(3);
        assertThat(Answer.of(Either.left(NO))).isEqualTo(new Answer.Refused<>(NO));
        assertThatThrownBy(() -> Answer.of(Either.left(NO)).orThrow()).isInstanceOf(RefusedException.class);
    }

    @Test
    void adjustmentsStackWithinTheirRange() {
        Adjustments both = CAST.withModifier("Focus", 2)
                .withModifier("Wound", -1)
                .withCostChange("Haste", -3)
                .adjustments();

        assertThat(both.modifier()).isEqualTo(1);
        assertThat(both.costChange()).isEqualTo(-3);
        assertThat(both.modifiers().head().summary()).isEqualTo("Focus +2");
        assertThatThrownBy(() -> both.withModifier("Godhood", 1000)).isInstanceOf(InvalidValueException.class);
    }

    @Test
    void aPreviewListsItsChecks() {
        assertThat(game(HURTING).preview(CAST).get().checks().map(Check.Terms::summary))
                .containsExactly("Ada's wave needs 7 or more.");
    }

    @Test
    void anActionOfTheHostsOwnMayDependOnDetails() {
        var quick = BARE.action(
                Rest.class,
                (table, rest) ->
                        table.play(new Wands.Fidget(9)).get().time().rounds() <= 2 ? Outcome.SUCCESS : Outcome.FAILURE);

        assertThat(game(quick).preview(new Rest("Ada")).get().chance()).isEqualTo(Fraction.of(3, 4));
    }

    @Test
    void oddsRefuseToLookPastTheirLastRound() {
        var slow = BARE.action(Rest.class, (table, rest) -> {
            List.range(0, 600).forEach(round -> table.nextRound());
            return Outcome.SUCCESS;
        });
        Policy<Wands.Table> resting = Policy.repeating(new Rest("Ada"));

        assertThat(Study.of(game(slow), resting, 27)
                        .lastGame(Game::round)
                        .odds()
                        .get()
                        .likeliest())
                .isEqualTo(16_201);
        assertThat(Study.of(game(slow), resting, 28)
                        .lastGame(Game::round)
                        .odds()
                        .getLeft()
                        .reason())
                .isEqualTo(CoreReason.TOO_MANY_ROUNDS);
    }
}
