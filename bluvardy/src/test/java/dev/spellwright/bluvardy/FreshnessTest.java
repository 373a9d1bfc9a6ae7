package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.COUPLET;
import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.verse;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.testkit.Playthrough;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreshnessTest {
    private static final Bluvardy BY_SPEAKER = RULES.withCoupletScope(CoupletScope.SPEAKER);
    private static final BluvardyCaster ANSELM = ysolde().withName("Anselm");
    private static final BluvardyCast ECHO = BluvardyCast.of("Anselm", "Level 1", COUPLET);
    private static final String STONE = "Wake, old stone / walk alone";

    private static Game<BluvardyScene> after(Game<BluvardyScene> game, BluvardyAction<?>... actions) {
        return List.of(actions)
                .foldLeft(game, (now, action) -> accepted(now.play(action)).game());
    }

    private static boolean isStale(Game<BluvardyScene> game, BluvardyCast cast) {
        return cast(game, cast).event(BluvardyEvent.StaleCouplet.class).isDefined();
    }

    @Test
    void b9AUsedRhymeFailsWithNoRollAndCostsItsMana() {
        Step<BluvardyScene, CastResult> step =
                accepted(after(game(ysolde()), LIGHT).play(LIGHT));
        assertThat(step.rolls()).isEmpty();
        assertThat(step.game().scene().casters().get("Ysolde").mana()).isEqualTo(96);
        assertThat(step.result().summary())
                .isEqualTo("Ysolde casts Level 1: failure, for 2 mana. Couplet 1 (\"Out of night / kindle light\") was"
                        + " already used this session.");
    }

    @Test
    void b9APreviewShowsNoChanceAndSaysWhy() {
        Preview preview = accepted(after(game(ysolde()), LIGHT).preview(LIGHT));
        assertThat(preview.chance()).isEqualTo(Fraction.ZERO);
        assertThat(preview.certainEvents())
                .containsExactly(new BluvardyEvent.StaleCouplet(1, "Out of night / kindle light"));
    }

    @Test
    void b9RefusalsComeFirst() {
        refused(after(game(ysolde().withMana(3)), LIGHT).play(LIGHT), CoreReason.NOT_ENOUGH);
    }

    @Test
    void b10ACoupletIsUsedUpWhateverTheSpellTheRollAndTheTyping() {
        Game<BluvardyScene> missed = after(game(ysolde()).withDice(Dice.scripted(20)), LIGHT);
        assertThat(isStale(missed, BluvardyCast.of("Ysolde", "Level 2", "KINDLE  líght! / out of night…")))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # said after "Here is a cat / there is a hat" | light edit | end words | same words
            THERE is a hat! / Hereis a cat                | true       | true      | true
            Here is the cat / there is the hat            | true       | true      | false
            There is one hat / here is a cat              | true       | true      | false
            Oh, here is a big old cat / and look, there is a tall hat | true | true | false
            Here is the cat,1 / there is a hat :D         | true       | true      | false
            Here was the cat / there was a hat            | false      | true      | false
            I love my cat / she ate my hat                | false      | true      | false
            Here is a cat / there is a bat                | false      | false     | false
            """)
    void b10ALightEditDoesNotRenewARhyme(String verse, boolean lightEdit, boolean endWords, boolean sameWords) {
        for (Bluvardy rules : List.of(RULES, BY_SPEAKER)) {
            assertThat(List.of(
                                    rules,
                                    rules.withStaleness(Staleness.END_WORDS),
                                    rules.withStaleness(Staleness.SAME_WORDS))
                            .map(each -> after(game(each, ysolde()), LIGHT.saying("Here is a cat / there is a hat")))
                            .map(game -> isStale(game, LIGHT.saying(verse))))
                    .containsExactly(lightEdit, endWords, sameWords);
        }
    }

    @Test
    void b10ALightEditIsToldApartFromARepeat() {
        assertThat(cast(after(game(ysolde()), LIGHT), LIGHT.saying("Out of the night / kindle light"))
                        .events())
                .containsExactly(
                        new BluvardyEvent.StaleCouplet(1, "Out of the night / kindle light"),
                        new BluvardyEvent.StaleEdit(1));
    }

    @Test
    void b10TheGmMayRuleAnyVerseStale() {
        BluvardyCast ruled = LIGHT.withRuling(RhymeRuling.STALE_BY_GM);
        Step<BluvardyScene, CastResult> step = accepted(game(ysolde()).play(ruled));
        assertThat(step.rolls()).isEmpty();
        assertThat(step.result().summary())
                .isEqualTo("Ysolde casts Level 1: failure, for 2 mana. The GM rules that the verse is stale.");
        assertThat(isStale(step.game(), LIGHT)).isTrue();
        assertThat(cast(game(ysolde()), ruled.saying("a cat / a dog / a hen")).events())
                .containsExactly(new BluvardyEvent.RuledStale());
        refused(game(ysolde()).play(ruled.saying("one line")), BluvardyReason.VERSE_TOO_SHORT);
    }

    @Test
    void b10OneStaleCoupletSpoilsTheVerseAndUsesUpTheRest() {
        BluvardyCast both = BluvardyCast.of("Ysolde", "Level 1", STONE + "\n" + COUPLET);
        Game<BluvardyScene> game = after(game(ysolde()), LIGHT);
        assertThat(cast(game, both).events())
                .containsExactly(new BluvardyEvent.StaleCouplet(2, "Out of night / kindle light"));
        assertThat(after(game, both).scene().spentCouplets())
                .containsExactly("kindlelight/outofnight", "wakeoldstone/walkalone");
        assertThat(cast(after(game, both), both).events().map(Event::describe).mkString())
                .matches("Couplet 1.*Couplet 2.*");
    }

    @Test
    void b11ACoupletIsUsedUpForTheWholeTable() {
        assertThat(isStale(after(game(ysolde(), ANSELM), LIGHT, Leave.of("Ysolde")), ECHO))
                .isTrue();
    }

    @Test
    void b11TheSwitchUsesItUpForItsSpeakerOnly() {
        Game<BluvardyScene> game = after(game(BY_SPEAKER, ysolde(), ANSELM), LIGHT);
        assertThat(isStale(game, LIGHT)).isTrue();
        assertThat(isStale(game, ECHO)).isFalse();
        assertThat(game.scene().spentCouplets()).isEmpty();
        assertThat(game.scene().spentBySpeaker()).isEqualTo(TreeMap.of("ysolde", TreeSet.of("kindlelight/outofnight")));
    }

    @Test
    void b11ComingBackInCapitalsFreesNothing() {
        Game<BluvardyScene> game = after(game(BY_SPEAKER, ysolde()), LIGHT);
        BluvardyCaster loud = ysolde().withName("YSOLDE");
        assertThat(isStale(after(game, Edit.of(loud)), LIGHT)).isTrue();
        assertThat(isStale(after(game, Leave.of("Ysolde"), Join.of(loud)), LIGHT))
                .isTrue();
    }

    @Test
    void b11ANewSessionFreesEveryCoupletAndRestoresNoMana() {
        for (Bluvardy rules : List.of(RULES, BY_SPEAKER)) {
            assertThat(after(game(rules, ysolde()), LIGHT, NewSession.of()).scene())
                    .isEqualTo(BluvardyScene.of(ysolde().withMana(98)));
        }
    }

    @Test
    void b12VerseCardsSayWhichVersesStillServe() {
        BluvardyScene scene = after(game(ysolde()), LIGHT).scene();
        List<String> verses =
                List.of(verse(4), STONE, STONE + "\n" + COUPLET, verse(2) + "\ncat / dog", "a".repeat(10_001));
        Seq<VerseCard> cards = accepted(RULES.verseCards(scene, "Ysolde", "Level 3", verses));
        assertThat(cards.map(VerseCard::verse)).isEqualTo(verses);
        assertThat(cards.map(VerseCard::isUsable)).containsExactly(true, false, false, false, false);
        assertThat(cards.map(VerseCard::fresh)).containsExactly(true, true, false, true, true);
        assertThat(cards.map(card -> card.fault().map(Refusal::code).getOrElse("")))
                .containsExactly("", "verse-too-short", "", "no-rhyme", "verse-too-long");
        refused(RULES.verseCards(scene, "Ysolde", "Wish", verses), CoreReason.UNKNOWN_SPELL);
    }

    @Property(tries = 30, seed = "9")
    void aSceneIsRebuiltFromItsAccessors(@ForAll("playthroughs") Playthrough<BluvardyScene> play) {
        for (Playthrough.Attempt<BluvardyScene> attempt : play.attempts()) {
            BluvardyScene scene = attempt.game().scene();
            assertThat(BluvardyScene.of(scene.casters(), scene.spentWordings(), scene.spentWordingsBySpeaker()))
                    .isEqualTo(scene)
                    .hasSameHashCodeAs(scene);
        }
    }

    @Property(tries = 30, seed = "10")
    void noVerseWorksTwiceInARow(@ForAll("playthroughs") Playthrough<BluvardyScene> play) {
        for (Playthrough.Attempt<BluvardyScene> attempt : play.attempts()) {
            if (attempt.action() instanceof BluvardyCast cast && !cast.needsWords()) {
                attempt.game()
                        .play(cast)
                        .flatMap(step -> step.game().preview(cast))
                        .forEach(again -> assertThat(again.chance()).isEqualTo(Fraction.ZERO));
            }
        }
    }

    @Provide
    Arbitrary<Playthrough<BluvardyScene>> playthroughs() {
        return Playthrough.of(new BluvardyGenerator());
    }
}
