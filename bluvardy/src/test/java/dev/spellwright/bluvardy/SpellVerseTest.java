package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.COUPLET;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.verse;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellVerseTest {
    private static Either<Refusal, Step<BluvardyScene, CastResult>> saying(Bluvardy rules, String verse) {
        return game(rules, ysolde()).play(BluvardyCast.of("Ysolde", "Level 1", verse));
    }

    private static String refusal(String verse, BluvardyReason reason) {
        return refused(saying(RULES, verse), reason).message();
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 2", "3, 4", "4, 4", "5, 6", "8, 8", "9, 10"})
    void b7ASpellNeedsACoupletForEveryTwoLevels(int level, int lines) {
        Game<BluvardyScene> game = game(ysolde().withLevel(20));
        String spell = "Level " + level;
        accepted(game.play(BluvardyCast.of("Ysolde", spell, verse(lines))));
        assertThat(refused(
                                game.play(BluvardyCast.of("Ysolde", spell, verse(lines - 2))),
                                BluvardyReason.VERSE_TOO_SHORT)
                        .message())
                .startsWith(
                        spell + " needs a verse of at least " + lines + " lines, and this has " + (lines - 2) + ".");
    }

    @Test
    void b7ACastWithNoWordsIsTooShort() {
        refused(game(ysolde()).cast(Cast.of("Ysolde", "Level 1")), BluvardyReason.VERSE_TOO_SHORT);
    }

    @Test
    void b8ALongerVerseIsWelcomeButEveryLineNeedsAPartner() {
        accepted(saying(RULES, verse(6)));
        assertThat(refusal(verse(3), BluvardyReason.UNPAIRED_LINE)).startsWith("Line 3 of the verse has no partner.");
    }

    @Test
    void b8AVerseMayNotRepeatItself() {
        assertThat(refusal(COUPLET + "\nKindle light / out of night", BluvardyReason.REPEATED_COUPLET))
                .startsWith("Couplet 2 (\"Kindle light / out of night\") repeats");
    }

    @Test
    void b8NorMayItRepeatItselfLightlyEdited() {
        String padded = COUPLET + "\nOut of the night / kindle a light";
        refusal(padded, BluvardyReason.REPEATED_COUPLET);
        accepted(saying(RULES.withStaleness(Staleness.SAME_WORDS), padded));
    }

    @Test
    void b8ARefusalOffersRhymesThatTheTableWouldAccept() {
        Bluvardy rules = RULES.withLeastGrade(RhymeGrade.PERFECT).withJudge(new RhymeJudge() {
            @Override
            public Rhyme judge(Couplet couplet) {
                return RhymeJudge.bySound().judge(couplet);
            }

            @Override
            public Seq<String> rhymesFor(String word, int most) {
                return word.equals("time") ? List.of("rhyme", "mine", "climb") : List.empty();
            }
        });
        for (String verse :
                List.of("all time / a dog", "an orange / all time", "all time / is mine", "all time / no time")) {
            assertThat(saying(rules, verse).getLeft().message()).endsWith("Rhymes for \"time\": rhyme, climb.");
        }
        assertThat(saying(rules, "a cat / a dog").getLeft().message()).endsWith("Rhymes for \"cat\": none known.");
    }

    @Test
    void b8TheSameWordIsBlamedOnlyWhenTheJudgeSaysSo() {
        Bluvardy rules = RULES.withJudge(couplet -> new Rhyme(RhymeGrade.NONE, "see him", "take him", false));
        refused(saying(rules, "I see him / I take him"), BluvardyReason.NO_RHYME);
    }

    @Test
    void aCoupletWithNoSpaceRoundItsSlashPlaysAsTyped() {
        accepted(saying(RULES, "here is a cat/there is a hat"));
    }

    @Test
    void b8ARefusalNamesTheCoupletThatDoesNotRhyme() {
        assertThat(refusal(COUPLET + "\nA cat\na dog!", BluvardyReason.NO_RHYME))
                .startsWith("Couplet 2 (\"A cat / a dog!\") does not rhyme: \"cat\" and \"dog\". Change a line, or ask"
                        + " the GM to accept the rhyme. Rhymes for \"cat\": ");
        assertThat(refusal("Hail Zorth / my cat", BluvardyReason.DOUBTFUL_RHYME))
                .contains("not sure how to say one of \"zorth\" and \"cat\"");
        assertThat(refusal("by night / all Night", BluvardyReason.SAME_WORD)).contains("both lines with \"night\"");
        assertThat(refusal("ночь / дочь", BluvardyReason.UNJUDGED_SCRIPT))
                .isEqualTo("Couplet 1 (\"ночь / дочь\") is in a script that the judge cannot read. Ask the GM to accept"
                        + " the rhyme.");
    }

    @Test
    void b8ATableMayDemandABetterRhyme() {
        Bluvardy strict = RULES.withLeastGrade(RhymeGrade.PERFECT);
        accepted(saying(RULES, "a cough / a bough"));
        accepted(saying(strict, COUPLET));
        assertThat(refused(saying(strict, "all time / is mine"), BluvardyReason.WEAK_RHYME)
                        .message())
                .contains("rhymes \"time\" with \"mine\" at the grade near, and this table asks for perfect.");
    }

    @Test
    void b8TheGmMayAcceptARhymeButNotAShortVerse() {
        Game<BluvardyScene> game = game(ysolde());
        accepted(game.play(BluvardyCast.of("Ysolde", "Level 1", "ночь / дочь").withRuling(RhymeRuling.ACCEPTED_BY_GM)));
        refused(
                game.play(BluvardyCast.of("Ysolde", "Level 1", "ночь").withRuling(RhymeRuling.ACCEPTED_BY_GM)),
                BluvardyReason.VERSE_TOO_SHORT);
    }

    @Test
    void b8TheHostMayReplaceTheJudge() {
        Bluvardy rules = RULES.withJudge(
                couplet -> Rhyme.of(couplet, couplet.firstLine().contains("é") ? RhymeGrade.NEAR : RhymeGrade.NONE));
        accepted(saying(rules, "l'été / chanter"));
        refused(saying(rules, COUPLET), BluvardyReason.NO_RHYME);
    }

    @Test
    void aVersePastTheLimitIsRefused() {
        String longest = COUPLET + " ".repeat(10_000 - COUPLET.length());
        accepted(saying(RULES, longest));
        assertThat(refusal(longest + " ", BluvardyReason.VERSE_TOO_LONG))
                .isEqualTo("The verse has 10001 characters. Cut it to 10000 or fewer.");
    }

    @Test
    void aRefusalQuotesOnlyTheStartOfALongLine() {
        assertThat(refusal("a ".repeat(2_000) + "cat / dog", BluvardyReason.NO_RHYME))
                .hasSizeLessThan(320);
    }
}
