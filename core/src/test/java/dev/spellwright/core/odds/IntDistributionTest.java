package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import java.math.BigInteger;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class IntDistributionTest {
    private static IntDistribution of(int[] values, long... weights) {
        return IntDistribution.of(
                values, Arrays.stream(weights).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new));
    }

    @Test
    void hasTheStatisticsOfItsWeights() {
        IntDistribution odds = of(new int[] {-9, -2, 0, 3, 8}, 0, 1, 2, 1, 0);

        assertThat(odds).hasToString("{-2: 1/4, 0: 1/2, 3: 1/4}");
        assertThat(new int[] {odds.min(), odds.max()}).containsExactly(-2, 3);
        assertThat(odds.mean()).isEqualTo(Fraction.of(1, 4));
        assertThat(odds.variance()).isEqualTo(Fraction.of(51, 16));
    }

    @Test
    void theEndsOfAnIntDoNotWrap() {
        IntDistribution odds = of(new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE}, 1, 1);

        assertThat(odds.variance()).hasToString("18446744065119617025/4");
        assertThat(odds.atLeast(Integer.MIN_VALUE)).isEqualTo(Fraction.ONE);
        assertThat(odds.atMost(Integer.MAX_VALUE)).isEqualTo(Fraction.ONE);
    }

    @Test
    void tailsAgreeWithAddingUpChances() {
        IntDistribution odds =
                Distribution.uniform(List.range(0, 100).reverse()).mapToInt(n -> n * n / 150 * 2);

        for (int value : List.rangeClosed(-1, 132)) {
            assertThat(odds.atLeast(value)).isEqualTo(odds.chanceThat(other -> other >= value));
            assertThat(odds.atMost(value)).isEqualTo(odds.chanceThat(other -> other <= value));
        }
    }

    @Test
    void aQuantileIsTheFirstValueToReachItsShare() {
        IntDistribution percentile =
                Distribution.uniform(List.rangeClosed(1, 100)).mapToInt(n -> n);

        assertThat(List.of(0.0, 0.01, 0.011, 0.1, 0.5, 0.99, 0.991, 1.0).map(percentile::quantile))
                .isEqualTo(List.of(1, 1, 2, 10, 50, 99, 100, 100));
        assertThatThrownBy(() -> percentile.quantile(1.5)).hasMessage("share must be from 0 to 1, but was 1.5");
        assertThatThrownBy(() -> percentile.quantile(-0.1)).hasMessageEndingWith("-0.1");
        assertThatThrownBy(() -> percentile.quantile(Double.NaN)).hasMessageEndingWith("NaN");
    }

    @Test
    void keepsItsOwnCopyOfTheValues() {
        int[] values = {1, 2};
        IntDistribution odds = of(values, 1, 1);
        values[0] = 0;

        assertThat(odds.min()).isEqualTo(1);
    }

    @Test
    void rejectsWhatAreNotOdds() {
        assertThatThrownBy(() -> of(new int[] {1}, 1, 1)).hasMessage("weights must be as many as the values");
        assertThatThrownBy(() -> of(new int[] {1, 1}, 1, 1)).hasMessage("values must ascend");
        assertThatThrownBy(() -> of(new int[] {1}, -1)).hasMessage("weights must not be negative");
        assertThatThrownBy(() -> of(new int[] {1}, 0)).hasMessage("weights must not all be 0");
    }
}
