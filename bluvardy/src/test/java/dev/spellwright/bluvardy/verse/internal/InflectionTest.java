package dev.spellwright.bluvardy.verse.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InflectionTest {
    @ParameterizedTest
    @CsvSource({
        "hoping, hope hop",
        "hopping, hopp hop hoppe",
        "tried, try tri trie",
        "hops, hop hope",
        "madly, mad",
        "madness, mad",
        "hatless, hat"
    })
    void stemsAreTriedLikeliestFirst(String word, String stems) {
        ArrayList<String> tried = new ArrayList<>();
        long[] sounds = Inflection.soundsOf(word, stem -> {
            tried.add(stem);
            return new long[0];
        });
        assertThat(sounds).isEmpty();
        assertThat(String.join(" ", tried)).isEqualTo(stems);
    }
}
