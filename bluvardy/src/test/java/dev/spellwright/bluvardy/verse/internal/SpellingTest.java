package dev.spellwright.bluvardy.verse.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({
        "stone, o",
        "stones, o",
        "stoned, o",
        "boat, o",
        "eye, e",
        "forget, e",
        "open, e",
        "basis, i",
        "ado, o",
        "ace, a"
    })
    void theLastSpokenVowelStartsWithThisLetter(String word, char letter) {
        assertThat(Spelling.lastVowelLetter(word)).isEqualTo(letter);
    }

    @ParameterizedTest
    @CsvSource({
        "cat, dog, false",
        "fire, stone, false",
        "cat, cut, false",
        "th, with, false",
        "on, son, true",
        "bed, wed, true",
        "go, do, true"
    })
    void anEndingInCommonMustHoldAVowel(String first, String second, boolean shares) {
        assertThat(Spelling.sharesAVowel(first, second)).isEqualTo(shares);
    }
}
