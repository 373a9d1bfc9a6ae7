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
            assertThat(BluvardyScene.builder()
                            .casters(scene.casters())
                            .spentCouplets(scene.spentCouplets())
                            .spentBySpeaker(scene.spentBySpeaker())
                            .build())
                    .isEqualTo(scene)
                    .hasSameHashCodeAs(scene);
        }
    }

    @Property(tries = 30, seed = "10")
    void noVerseWorksTwiceInARow(@ForAll("playthroughs") Playthrough<BluvardyScene> play) {
        for (Playthrough.Attempt<BluvardyScene> attempt : play.attempts()) {
            if (attempt.action() instanceof BluvardyCast cast) {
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
