package dev.spellwright.bluvardy.verse;

import static dev.spellwright.bluvardy.verse.RhymeGrade.NONE;
import static dev.spellwright.bluvardy.verse.RhymeGrade.PERFECT;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcrossWordsTest {
    private static final RhymeJudge EAR = RhymeJudge.bySound();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            bind him      | find him      | PERFECT
            around me     | surround me   | PERFECT
            gave it to me | save it to me | PERFECT
            break out     | take out      | PERFECT
            bucket        | duck it       | PERFECT
            poet          | know it       | PERFECT
            jealous       | tell us       | PERFECT
            tummy         | numb me       | PERFECT
            buy her       | fire          | PERFECT
            show 'em      | poem          | PERFECT
            see him       | swim          | PERFECT
            BÍND HIM!     | find him…     | PERFECT
            bind him, 15  | find him :D   | PERFECT
            bind-him      | find him      | PERFECT
            blind us      | mind is       | NEAR
            wizard        | is it         | NEAR
            time it       | sign it       | NEAR
            love me       | move me       | SPELLING
            see him       | take him      | NONE
            take him      | save him      | NONE
            see him       | take them     | NONE
            find it       | find us       | NONE
            kill it       | bucket        | NONE
            """)
    void aRhymeRunsFromTheLastStressedVowel(String first, String second, RhymeGrade grade) {
        assertThat(EAR.judge(first, second).grade()).isEqualTo(grade);
        assertThat(EAR.judge(second, first).grade()).isEqualTo(grade);
        assertThat(EAR.judge(first, second).sameEnding()).isFalse();
    }

    @Test
    void theWordsThatWereComparedAreNamed() {
        assertThat(EAR.judge("I am a poet", "and now you know it!"))
                .isEqualTo(new Rhyme(PERFECT, "poet", "know it", false));
        assertThat(EAR.judge("I see him", "I take him")).isEqualTo(new Rhyme(NONE, "see him", "take him", false));
        assertThat(EAR.judge("zorp it", "warp it")).isEqualTo(new Rhyme(PERFECT, "zorp it", "warp it", true));
    }

    @ParameterizedTest
    @CsvSource({
        "cold night, bold night",
        "I see him, you see him",
        "him, see him",
        "come out, go out",
        "to me, for me",
        "the one, a one",
        "to-night, tonight"
    })
    void aStressedWordDoesNotRhymeWithItself(String first, String second) {
        assertThat(EAR.judge(first, second).sameEnding()).isTrue();
    }

    @Test
    void aHostsJudgeMayLetAWordRhymeWithItself() {
        Couplet twice = Couplet.of("night", "night");
        assertThat(Rhyme.of(twice, PERFECT).sameEnding()).isFalse();
        assertThat(Rhyme.of(twice, NONE).sameEnding()).isTrue();
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of(
                        "bind", "find", "see", "poet", "know", "it", "him", "me", "a", "to", "zorth", "7", "ночь", ":D",
                        "-", "up-to")
                .list()
                .ofMaxSize(5)
                .map(words -> String.join(" ", words));
    }

    @Property(tries = 1000, seed = "17")
    void theOrderOfLinesDoesNotMatter(@ForAll("lines") String first, @ForAll("lines") String second) {
        assertThat(EAR.judge(first, second).grade())
                .isEqualTo(EAR.judge(second, first).grade());
    }

    @Property(tries = 300, seed = "17")
    void noLineRhymesWithItself(@ForAll("lines") String line) {
        assertThat(EAR.judge(line, line).rhymes()).isFalse();
    }
}
