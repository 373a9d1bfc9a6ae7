package dev.spellwright.core.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TallyTest {
    private final Tally<Integer> tally = Tally.of(Map.of(10, 8L, 2, 2L, 7, 0L));

    @Test
    void countsAndLists() {
        assertThat(tally).hasToString("{2: 2, 10: 8}");
        assertThat(tally.countOf(7)).isZero();
        assertThat(tally.map(n -> "even")).isEqualTo(Tally.of(Map.of("even", 10L)));
        assertThat(tally.plus(Tally.of(Map.of(2, 1L, 3, 1L)))).hasToString("{2: 3, 3: 1, 10: 8}");
        assertThat(tally)
                .hasSameHashCodeAs(Tally.of(Map.of(10, 8L, 2, 2L)))
                .isNotEqualTo(tally.plus(tally))
                .doesNotHaveSameHashCodeAs(tally.plus(tally));
    }

    @Test
    void aChanceHasWilsonsInterval() {
        assertThat(tally.chanceOf(10)).hasToString("0.8000 (0.4902 to 0.9433)");
        assertThat(tally.chanceOf(7).toPercent()).isEqualTo("0.0% (0.0 to 27.8)");
        assertThat(tally.chanceThat(n -> n > 0).toPercent()).isEqualTo("100.0% (72.2 to 100.0)");
        assertThat(Tally.of(Map.<Integer, Long>of()).chanceOf(1)).isEqualTo(new Estimate(0, 0, 1));
    }

    @Test
    void aMeanHasTheNormalInterval() {
        // The squared distances from 8.4 add up to 102.4, so the standard error is the root of 102.4 / 9 / 10.
        assertThat(tally.mean(n -> n)).hasToString("8.4000 (6.3094 to 10.4906)");
        assertThat(Tally.of(Map.of(1, 2L)).mean(n -> n)).isEqualTo(new Estimate(1, 1, 1));
        assertThatThrownBy(() -> Tally.of(Map.of(1, 1L)).mean(n -> n)).hasMessageContaining("2 or more");
    }

    @Test
    void rejectsANegativeCount() {
        assertThatThrownBy(() -> Tally.of(Map.of(1, -1L))).hasMessage("counts must not be negative");
    }

    @Test
    void whatCameUpIsNeverShownAsImpossibleOrCertain() {
        Tally<String> tally = Tally.of(Map.of("rare", 1L, "usual", 99_999L));

        assertThat(tally.chanceOf("rare").toPercent()).startsWith("<0.1% (");
        assertThat(tally.chanceOf("usual").toPercent()).startsWith(">99.9% (");
        assertThat(tally.chanceOf("never").toPercent()).startsWith("0.0% (");
        assertThat(tally.chanceThat(any -> true).toPercent()).startsWith("100.0% (");
    }
}
