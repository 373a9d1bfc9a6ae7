package dev.spellwright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.SpellStatus;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.core.simulation.Tally;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Random;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * The laws that every magic system obeys. Extend this in a test, and pass the system's generator to the constructor.
 *
 * @param <S> the system's scene
 */
public abstract class MagicSystemLaws<S extends Scene> {
    static final String SEED = "1";
    static final int TRIES = 30;
    private static final int TRIALS = 2000;

    private final GameGenerator<S> generator;

    /** The laws for a generator's games. */
    protected MagicSystemLaws(GameGenerator<S> generator) {
        this.generator = generator;
    }

    /** The games that each law is tried on. */
    @Provide
    protected final Arbitrary<Playthrough<S>> playthroughs() {
        return Playthrough.of(generator);
    }

    /** Over a fifth of the actions tried are accepted and some are refused, or the other laws would prove little. */
    @Property(seed = SEED, tries = TRIES)
    @StatisticsReport(onFailureOnly = true)
    public final void theGeneratorTriesLegalAndIllegalActions(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(play, (game, action) -> Statistics.collect(game.play(action).isRight()));
        Statistics.coverage(accepted -> {
            accepted.check(true).percentage(share -> share > 20);
            accepted.check(false).count(count -> count > 0);
        });
    }

    /** The same seed and actions give the same results. */
    @Property(seed = SEED, tries = TRIES)
    public final void theSameSeedGivesTheSameGame(@ForAll("playthroughs") Playthrough<S> play) {
        Journal<S> first = play.journal();
        Journal<S> second = play.journal();
        assertThat(second).isEqualTo(first).hasSameHashCodeAs(first).hasToString(first.toString());
    }

    /** The recorded faces, scripted, give the same results. */
    @Property(seed = SEED, tries = TRIES)
    public final void theRecordedFacesGiveTheSameGame(@ForAll("playthroughs") Playthrough<S> play) {
        Journal<S> journal = play.journal();
        assertThat(Refusals.accepted(journal.replay())).isEqualTo(journal.game());
    }

    /** A refusal changes nothing, and no action changes an earlier value. */
    @Property(seed = SEED, tries = TRIES)
    public final void nothingChangesAnEarlierValue(@ForAll("playthroughs") Playthrough<S> play) {
        Seq<String> before = play.attempts().map(Object::toString);
        Seq<Object> first = play.attempts().map(attempt -> attempt.game().play(attempt.action()));
        Seq<String> printed = first.map(Object::toString);
        Seq<Object> second = play.attempts().map(attempt -> attempt.game().play(attempt.action()));
        assertThat(second).isEqualTo(first);
        assertThat(first.map(Object::toString)).isEqualTo(printed);
        assertThat(play.attempts().map(Object::toString)).isEqualTo(before);
    }

    /** Preview and play agree on refusal; the odds add up to 1, and allow the outcome, cost and events of the play. */
    @Property(seed = SEED, tries = TRIES)
    public final void thePreviewAgreesWithPlay(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(play, (game, action) -> {
            if (new Move<>(game, action).needsWords()) {
                assertThat(game.play(action).isLeft())
                        .as("refused without its words")
                        .isTrue();
                return;
            }
            Either<Refusal, Preview> preview = game.preview(action);
            Either<Refusal, Result> played = game.play(action).map(Step::result);
            assertThat(preview.swap().getOrNull()).isEqualTo(played.swap().getOrNull());
            if (played.isRight()) {
                assertAllows(preview.get().outcomes(), played.get().outcome());
                assertAllows(preview.get().costs(), played.get().cost());
                assertThat(played.get().events().containsAll(preview.get().certainEvents()))
                        .as("the certain events all happen")
                        .isTrue();
            }
        });
    }

    /** A preview, which does not count a loop's passes, gives the same odds as the full enumeration. */
    @Property(seed = SEED, tries = TRIES / 3)
    public final void thePreviewAgreesWithTheFullOdds(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(
                play,
                (game, action) -> game.preview(action).forEach(preview -> {
                    Distribution<List<Object>> full = Refusals.accepted(game.odds(
                            action,
                            change -> List.of(
                                    change.result().outcome(), change.result().cost())));
                    assertThat(full.map(List::head)).isEqualTo(preview.outcomes());
                    assertThat(full.map(List::last)).isEqualTo(preview.costs());
                }));
    }

    /** Odds over many steps, which remember each part of an action apart, give the games that running it whole does. */
    @Property(seed = SEED, tries = TRIES / 3)
    public final void rememberedOddsAgreeWithTheFullOdds(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(
                play,
                (game, action) -> game.oddsAfter(action, after -> after)
                        .forEach(full -> assertThat(Refusals.accepted(Study.of(game, Policy.repeating(action), 1)
                                        .lastGame(after -> after)
                                        .odds(WorkLimit.DEFAULT.times(10))))
                                .isEqualTo(full)));
    }

    /** Simulated frequencies agree with the exact odds. */
    @Property(seed = SEED, tries = TRIES / 3)
    public final void simulationAgreesWithTheExactOdds(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(play, (game, action) -> {
            if (game.preview(action)
                    .exists(preview -> preview.outcomes().values().size() > 1)) {
                assertFrequencies(
                        Study.of(game, Policy.repeating(action), 1)
                                .tracking(Outcome.UNDER_WAY, (before, result) -> result.outcome()),
                        game.dice());
            }
        });
    }

    /** Resources never go negative, and change by exactly what the result itemises. */
    @Property(seed = SEED, tries = TRIES)
    public final void resourcesChangeByWhatIsItemised(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(
                play,
                (game, action) -> game.play(action).forEach(step -> {
                    Scene after = step.game().scene();
                    for (Caster caster : after.casters()) {
                        assertThat(caster.resources().values()).allMatch(amount -> amount >= 0, "not negative");
                        Cost paid = step.result().cost().paidBy(caster.name());
                        game.scene().casters().find(caster.name()).forEach(before -> assertPaid(before, caster, paid));
                    }
                    if (step.result() instanceof CastResult cast) {
                        assertThat(cast.caster())
                                .isEqualTo(after.casters().get(cast.caster().name()));
                    }
                }));
    }

    /** Every action listed as legal, and every spell listed as castable, is accepted. */
    @Property(seed = SEED, tries = TRIES)
    public final void whatIsListedIsAccepted(@ForAll("playthroughs") Playthrough<S> play) {
        Random random = new Random(0);
        forEach(play, (game, action) -> {
            for (Caster caster : game.scene().casters()) {
                for (Move<S> move : game.moves(caster.name())) {
                    Refusals.accepted(move.play());
                }
                for (Spell spell : game.castable(caster.name())) {
                    Cast cast = Cast.of(caster.name(), spell.name());
                    if (game.rules().isEmpty()) {
                        Refusals.accepted(game.cast(generator.complete(cast, game.scene(), random)));
                    }
                }
                Seq<Move<S>> choices = game.choices(caster.name());
                if (!choices.isEmpty()) {
                    Refusals.accepted(Playthrough.ready(generator, Generators.pick(random, choices), random)
                            .play());
                }
                assertThat(game.spellbook(caster.name())
                                .filter(status -> status.refusal().isEmpty())
                                .map(SpellStatus::spell))
                        .containsExactlyInAnyOrderElementsOf(game.castable(caster.name()));
            }
        });
    }

    /** Every action, result and refusal can be told, and no printed value shows the state of the dice. */
    @Property(seed = SEED, tries = TRIES / 3)
    public final void nothingPrintedShowsTheDice(@ForAll("playthroughs") Playthrough<S> play) {
        forEach(play, (game, action) -> {
            assertThat(action.summary()).isNotBlank();
            assertThat(game.withDice(game.dice().fork(1))).hasToString(game.toString());
            game.play(action)
                    .peekLeft(refusal -> assertThat(refusal.message()).isNotBlank())
                    .forEach(step -> {
                        assertThat(step.result().summary()).isNotBlank();
                        String printed = step + step.rolls().map(Roll::summary).mkString();
                        for (Dice dice : List.of(game.dice(), step.game().dice())) {
                            long state = ((Dice.Seeded) dice).state();
                            assertThat(printed).doesNotContain(Long.toString(state), Long.toHexString(state));
                        }
                    });
        });
    }

    /** Checks each attempt, and names the one that fails. */
    static <S extends Scene> void forEach(Playthrough<S> play, BiConsumer<Game<S>, Action<S, ?>> law) {
        for (Playthrough.Attempt<S> attempt : play.attempts()) {
            try {
                law.accept(attempt.game(), attempt.action());
            } catch (AssertionError broken) {
                throw new AssertionError(
                        broken.getMessage() + "\non " + attempt.action() + "\nin " + attempt.game(), broken);
            }
        }
    }

    private static <T> void assertAllows(Distribution<T> odds, T happened) {
        assertThat(odds.values().map(odds::chanceOf).reduce(Fraction::plus)).isEqualTo(Fraction.ONE);
        assertThat(odds.values()).contains(happened);
    }

    private static <T> void assertFrequencies(Question<T> question, Dice dice) {
        Distribution<T> odds = Refusals.accepted(question.odds());
        Tally<T> tally =
                Refusals.accepted(Simulation.of(question).withThreads(1).run(((Dice.Seeded) dice).state(), TRIALS));
        assertThat(odds.values()).containsAll(tally.values());
        for (T value : odds.values()) {
            double chance = odds.chanceOf(value).toDouble();
            // Bernstein's inequality: a fair count strays this far less than once in a billion, however rare the value.
            double bound = Math.log(2e9);
            double reach = bound / 3 + Math.sqrt(bound * bound / 9 + 2 * bound * TRIALS * chance * (1 - chance));
            assertThat((double) tally.countOf(value))
                    .as("how often %s came up in %d trials", value, TRIALS)
                    .isBetween(TRIALS * chance - reach, TRIALS * chance + reach);
        }
    }

    private static void assertPaid(Caster before, Caster after, Cost paid) {
        Seq<Resource> resources = paid.items()
                .map(Cost.Item::resource)
                .appendAll(before.resources().keySet())
                .appendAll(after.resources().keySet());
        for (Resource resource : resources.distinct()) {
            assertThat(before.resources().getOrElse(resource, 0)
                            - after.resources().getOrElse(resource, 0))
                    .as("%s spent by %s", resource, after.name())
                    .isEqualTo(paid.total(resource));
        }
    }
}
