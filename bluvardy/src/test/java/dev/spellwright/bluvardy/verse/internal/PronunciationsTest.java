package dev.spellwright.bluvardy.verse.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PronunciationsTest {
    private static long[] sounds(String... arpabet) {
        return Arrays.stream(arpabet).mapToLong(Sound::parse).toArray();
    }

    @Test
    void theFileHoldsEachWordsSoundsFromItsMainStress() {
        Pronunciations dictionary = Pronunciations.load();
        assertThat(dictionary.soundsOf("a")).containsExactly(sounds("AH1", "EY1"));
        assertThat(dictionary.soundsOf("wind")).containsExactly(sounds("AY1 N D", "IH1 N D"));
        assertThat(dictionary.soundsOf("moonlight")).containsExactly(sounds("UW1 N L AY2 T"));
        assertThat(dictionary.soundsOf("ne'er")).containsExactly(sounds("EH1 R"));
        assertThat(dictionary.soundsOf("buzz")).containsExactly(sounds("AH1 Z"));
        assertThat(dictionary.soundsOf("nationalism")).containsExactly(sounds("AH N AH L IH2 Z AH M"));
        assertThat(dictionary.soundsOf("ight")).isEmpty();
        assertThat(dictionary.soundsOfWordsEnding("oonlight", 9)).containsExactly(sounds("UW1 N L AY2 T"));
        assertThat(dictionary.soundsOfWordsEnding("ight", 9)).hasSize(9);
    }
}
