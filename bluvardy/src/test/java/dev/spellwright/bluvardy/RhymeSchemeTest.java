package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.spell;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class RhymeSchemeTest {
    private static final Bluvardy ALTERNATE = RULES.withRhymeScheme(RhymeScheme.ALTERNATE);
    private static final String ABAB = "By night / a stone / by light / a bone";
    private static final String ABCB = "A cat / a stone / a dog / a bone";
    private static final String LIMERICK =
            "A wizard who lived in a cave / was known to be foolish and brave / he kindled a spark"
                    + " / to banish the dark / and now he lies warm in his grave";

    private static Seq<String> usedUp(Bluvardy rules, BluvardyCast cast) {
        return accepted(game(rules, ysolde().withLevel(9)).play(cast))
                .game()
                .scene()
                .spentCouplets()
                .toList();
    }

    private static String refusal(Bluvardy rules, String verse, BluvardyReason reason) {
        return refused(game(rules, ysolde()).play(LIGHT.saying(verse)), reason).message();
    }

    @Test
    void b8AnAlternateRhymeIsRecognisedAndRefused() {
        assertThat(refusal(RULES, ABAB, BluvardyReason.ALTERNATE_RHYME))
                .startsWith("Lines 1 to 4 rhyme ABAB, and the rules ask for couplets");
        assertThat(refusal(RULES, "cold / gold / " + ABCB, BluvardyReason.ALTERNATE_RHYME))
                .startsWith("Lines 3 to 6 rhyme ABCB");
        refusal(RULES, "a cat / a stone / alone / a bone", BluvardyReason.NO_RHYME);
    }

    @Test
    void b8TheSwitchAllowsItAndUsesUpEachRhymingPair() {
        assertThat(usedUp(ALTERNATE, spell(3).saying(ABAB))).containsExactly("abone/astone", "bylight/bynight");
        assertThat(usedUp(ALTERNATE, spell(3).saying(ABCB))).containsExactly("abone/astone");
        assertThat(usedUp(ALTERNATE, spell(3).saying(ABCB).withRuling(RhymeRuling.ACCEPTED_BY_GM)))
                .containsExactly("abone/astone");
        Game<BluvardyScene> game =
                accepted(game(ALTERNATE, ysolde()).play(LIGHT.saying(ABAB))).game();
        assertThat(cast(game, LIGHT.saying(ABCB)).events())
                .containsExactly(new BluvardyEvent.StaleCouplet(1, "a stone / a bone"));
    }

    @Test
    void b8SchemesMixAndAChanceRhymeDoesNotHideAQuatrain() {
        assertThat(usedUp(ALTERNATE, LIGHT.saying("cold / gold / " + ABCB + " / rain / pain")))
                .containsExactly("abone/astone", "cold/gold", "pain/rain");
        assertThat(usedUp(ALTERNATE, LIGHT.saying("alone / a stone / a dog / a bone")))
                .containsExactly("abone/astone");
    }

    @Test
    void b8TheSwitchStillBlamesTheLinesThatRhymeNoWay() {
        assertThat(refusal(ALTERNATE, ABAB + " / a cat / a dog", BluvardyReason.NO_RHYME))
                .startsWith("Couplet 3 (\"a cat / a dog\")");
        refusal(ALTERNATE, "night / a cat / light / a dog", BluvardyReason.NO_RHYME);
        refusal(ALTERNATE, ABAB + " / " + ABCB, BluvardyReason.REPEATED_COUPLET);
    }

    @Test
    void b8TheGmMayAcceptALimerickButNotOneThatIsShortOrRepeats() {
        BluvardyCast limerick = spell(4).saying(LIMERICK).withRuling(RhymeRuling.ACCEPTED_BY_GM);
        Game<BluvardyScene> game = game(ysolde().withLevel(9));
        assertThat(refusal(RULES, LIMERICK, BluvardyReason.UNPAIRED_LINE)).contains("ask the GM");
        assertThat(usedUp(RULES, limerick)).hasSize(2);
        refused(
                game.play(spell(5).saying(LIMERICK).withRuling(RhymeRuling.ACCEPTED_BY_GM)),
                BluvardyReason.VERSE_TOO_SHORT);
        refused(game.play(limerick.saying("a cat / a dog / a cat / a dog / a hen")), BluvardyReason.REPEATED_COUPLET);
    }
}
