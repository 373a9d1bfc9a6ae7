package dev.spellwright.cli;

import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemonstrationTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 42})
    void showsEachSystemWithACounterAContestAndADiscard(int seed) {
        assertThat(output("--seed", seed))
                .containsSubsequence(
                        "== Bluvardy ==",
                        "metal 1",
                        "== Fudge ==",
                        "countered: Osk cancels",
                        "Power Projection",
                        "the contest")
                .containsSubsequence("== Planeswalker ==", "  gain    Kessa draws ", "discards");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "de-DE"})
    void theLocaleChangesNothing(String tag) {
        String expected = everything();
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(everything()).isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static String everything() {
        return output("--seed", 7)
                + output("odds", "4DFMIN0")
                + output("simulate", Run.SAMPLES.resolve("fudge.yaml"), "--runs", 100);
    }
}
