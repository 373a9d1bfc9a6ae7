package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.Tuple;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class DistributionTest {
    private final Distribution<String> coin = Distribution.uniform(List.of("tails", "heads", "tails"));

    @Test
    void mergesEqualValuesAndListsThemInOrder() {
        assertThat(coin).hasToString("{heads: 1/3, tails: 2/3}");
        assertThat(coin.chanceOf("edge")).isEqualTo(Fraction.ZERO);
        assertThat(coin.chanceThat(side -> side.startsWith("t"))).isEqualTo(Fraction.of(2, 3));
        assertThat(coin.likeliest()).isEqualTo("tails");
        assertThat(die(4).likeliest()).isEqualTo(1);
    }

    @Test
    void valuesWithNoOrderStayAsFound() {
        assertThat(coin.map(side -> Tuple.of(List.of(side))).values().map(value -> value._1.head()))
                .containsExactly("tails", "heads");
        assertThat(Distribution.uniform(List.of(2, "one")).values()).containsExactly(2, "one");
    }

    @Test
    void combinesIndependentValues() {
        var sum = die(6).combine(die(6), Integer::sum);

        assertThat(sum.values()
                        .map(total ->
                                sum.chanceOf(total).times(Fraction.of(36, 1)).toString()))
                .containsExactly("1", "2", "3", "4", "5", "6", "5", "4", "3", "2", "1");
        assertThat(sum.mapToInt(total -> -total).min()).isEqualTo(-12);
    }

    @Test
    void followsAValueWithWhatItDecides() {
        var face = Distribution.uniform(List.of(4, 6, 2)).flatMap(DistributionTest::die);

        assertThat(face).hasToString("{1: 11/36, 2: 11/36, 3: 5/36, 4: 5/36, 5: 1/18, 6: 1/18}");
    }

    @Test
    void comparesByChanceAlone() {
        assertThat(die(2))
                .isEqualTo(die(6).map(face -> face % 2 + 1))
                .hasSameHashCodeAs(die(6).map(face -> face % 2 + 1))
                .isNotEqualTo(die(3).map(face -> face % 2 + 1))
                .isNotEqualTo(die(3))
                .doesNotHaveSameHashCodeAs(die(3))
                .isNotEqualTo("d2");
        assertThat(die(1)).isEqualTo(Distribution.certain(1));
    }

    @Test
    void needsAValue() {
        assertThatThrownBy(() -> die(0)).hasMessage("values must not be empty");
    }

    private static Distribution<Integer> die(int sides) {
        return Distribution.uniform(List.rangeClosed(1, sides));
    }
}
