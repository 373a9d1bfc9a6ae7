package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionTest {
    @ParameterizedTest
    @CsvSource({
        "6, 8, 3/4",
        "6, -8, -3/4",
        "-6, -8, 3/4",
        "0, -5, 0",
        "12, 4, 3",
        "-9223372036854775808, -2, 4611686018427387904"
    })
    void isInLowestTermsWithItsSignAbove(long numerator, long denominator, String text) {
        assertThat(Fraction.of(numerator, denominator)).hasToString(text);
    }

    @Property(tries = 400, seed = "6")
    void largeNumbersReduceAsTheJdkReducesThem(
            @ForAll long seed,
            @ForAll @IntRange(max = 300) int above,
            @ForAll @IntRange(max = 300) int below,
            @ForAll @IntRange(max = 130) int shared) {
        Random random = new Random(seed);
        BigInteger factor = new BigInteger(shared, random).add(BigInteger.ONE);
        BigInteger numerator = new BigInteger(above, random).multiply(factor);
        BigInteger denominator =
                new BigInteger(below, random).add(BigInteger.ONE).multiply(factor);
        Fraction fraction = Fraction.of(numerator, denominator);

        assertThat(fraction.numerator()).isEqualTo(numerator.divide(numerator.gcd(denominator)));
        assertThat(fraction.denominator()).isEqualTo(denominator.divide(numerator.gcd(denominator)));
    }

    @Test
    void doesArithmetic() {
        Fraction half = Fraction.of(1, 2);
        Fraction third = Fraction.of(1, 3);

        assertThat(half.plus(third)).hasToString("5/6");
        assertThat(third.minus(half)).hasToString("-1/6");
        assertThat(half.times(third)).hasToString("1/6");
        assertThat(half.dividedBy(third)).hasToString("3/2");
        assertThatThrownBy(() -> half.dividedBy(Fraction.ZERO)).hasMessage("denominator must not be 0");
    }

    @Test
    void comparesByValue() {
        assertThat(Fraction.of(2, 3))
                .isGreaterThan(Fraction.of(3, 5))
                .isLessThan(Fraction.ONE)
                .isEqualTo(Fraction.of(4, 6))
                .hasSameHashCodeAs(Fraction.of(4, 6))
                .doesNotHaveSameHashCodeAs(Fraction.of(3, 2))
                .isNotIn(Fraction.of(1, 3), Fraction.of(2, 5), "2/3");
    }

    @Property(tries = 200, seed = "7")
    void aDoubleIsTheNearestOne(@ForAll int numerator, @ForAll @IntRange(min = 1) int denominator) {
        assertThat(Fraction.of(numerator, denominator).toDouble()).isEqualTo((double) numerator / denominator);
    }

    @Test
    void aDoubleComesOfPartsTooLargeForOne() {
        BigInteger huge = BigInteger.TEN.pow(400);
        BigInteger tie = BigInteger.ONE.shiftLeft(53).add(BigInteger.ONE);

        assertThat(Fraction.of(huge.add(BigInteger.ONE), huge.shiftLeft(2)).toDouble())
                .isEqualTo(0.25);
        assertThat(Fraction.of(BigInteger.TEN.pow(30), BigInteger.ONE).toDouble())
                .isEqualTo(1e30);
        assertThat(Fraction.of(BigInteger.ONE, huge).toDouble()).isZero();
        assertThat(Fraction.of(tie, BigInteger.ONE).toDouble()).isEqualTo(0x1p53);
        assertThat(Fraction.of(tie.multiply(huge).add(BigInteger.ONE), huge).toDouble())
                .isEqualTo(0x1p53 + 2);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 0%",
        "1, 2001, <0.1%",
        "1, 2000, 0.1%",
        "22, 27, 81.5%",
        "1, 2, 50%",
        "1999, 2000, >99.9%",
        "1, 1, 100%"
    })
    void aPercentageNeverRoundsToCertainty(long numerator, long denominator, String text) {
        assertThat(Fraction.of(numerator, denominator).toPercent()).isEqualTo(text);
    }
}
