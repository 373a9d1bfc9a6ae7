package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.odds;
import static dev.spellwright.core.notation.Notation.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.IntDistribution;
import java.math.BigInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionOddsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "7",
                "-7",
                "d1",
                "3d1",
                "0d6",
                "0d6!",
                "d6",
                "2d2",
                "2d12",
                "3d5",
                "4dF",
                "-3d4",
                "2d4 - 2d5",
                "d12 + d13",
                "d13 - d12 + 3",
                "2d3 + 2d4 + 2dF",
                "d4 * d6",
                "-d4 * 2dF",
                "dF * dF",
                "d6 * 0",
                "3 * 2d4",
                "2d4 * 1000",
                "d4 * 1000 + 2d3",
                "d4 * 100 * d4",
                "dF * 50 * d3 + dF * 50",
                "5 - (d4 - 2d3)",
                "-(d4 + d3) * 2",
                "5 - -2d3",
                "4d4kh3",
                "4d4kh2",
                "4d4kh1",
                "4d4kl1",
                "5d3kl2",
                "5d3dh1",
                "6d2dl3",
                "4dFkh2",
                "4dFdh1",
                "3d4kh3",
                "3d4kh0",
                "3d4dl3",
                "3d1kh2",
                "9 - 3d4kh2",
                "d2!",
                "d6!",
                "dF!",
                "2d2!",
                "2d3!",
                "2dF!",
                "-2d2!",
                "1 - d3!",
                "3d4>=3",
                "3d4<=1",
                "2d4>=(5)",
                "2d4>=(1)",
                "4dF>=0",
                "3d6min3",
                "2d12max9",
                "2d4min9",
                "4dFmax-1",
                "3dFmin0",
                "1 - 2d12min3",
                "2d4ro<=1",
                "2d12ro<=2",
                "2d3ro<=0",
                "2d3ro<=3",
                "2d3ro<=9",
                "2dFro<=-1",
                "d3ro<=-2147483648",
                "dFro<=2147483647",
                "2d3min2 + 2d4",
                "2d2!kh1",
                "2d2!dl1",
                "2d2!!kl1",
                "2dF!dh1",
                "2d3!>=3",
                "2d2!!>=5",
                "(d2)d2!",
                "d(d3 + 1)max3!",
                "{d2!, d3!}kh1",
                "floor(6 / (2 * d4 - 5))",
                "abs(2 * d6 - 7)",
                "{-2147483648, d2}kl1",
                "floor(2147483647 / (d3 + 2147483640))",
                "2147483635 + 2d6",
                "-2147483648 + d12 + d13",
                "2147483622 + d12 + d13",
                "dF * 2147483647",
                "-2000000000 + 2d2min600000000 + 2d2min600000000"
            })
    void oddsAreThoseOfRollingEveryWay(String text) {
        Notation.assertOdds(parse(text), Notation.rolledEveryWay(parse(text)));
    }

    @ParameterizedTest
    @CsvSource({
        "9d6, 4d6, 5d6",
        "7d20min5, 6d20min5, d20min5",
        "3d10!, 2d10!, d10!",
        "5dF!, 3dF!, 2dF!",
        "2d6! - 2d8!, 2d6!, -2d8!",
        "2d6! + 3d8, 2d6!, 3d8",
        "20d6 + 15d8ro<=2, 20d6, 15d8ro<=2",
        "30d4 - 30d3 + 20dF, 30d4, 20dF - 30d3",
        "20d6min3 + 20d4, 20d6min3, 20d4",
        "3d20kh2 + d100, 3d20kh2, d100"
    })
    void aSumHasTheOddsOfItsPartsCombined(String sum, String left, String right) {
        assertThat(odds(sum)).isEqualTo(odds(left).combine(odds(right), Integer::sum));
    }

    @Test
    void advantageHasItsTrueMean() {
        assertThat(odds("2d20kh1").mean()).isEqualTo(Fraction.of(13_825, 1000));
    }

    @Test
    void theHighestAndLowestHalvesMakeTheWhole() {
        IntDistribution highest = odds("50d20kh25");

        assertThat(highest.mean().plus(odds("50d20kl25").mean())).isEqualTo(Fraction.of(525, 1));
        assertThat(highest.chanceOf(25))
                .isEqualTo(Fraction.of(BigInteger.ONE, BigInteger.valueOf(20).pow(50)));
    }

    @Test
    @Tag("slow")
    void aThousandDiceAreAnOrdinaryRequest() {
        IntDistribution odds = odds("1000d6");

        assertThat(odds.mean()).isEqualTo(Fraction.of(3500, 1));
        assertThat(odds.variance()).isEqualTo(Fraction.of(35_000, 12));
        assertThat(odds.quantile(0.5)).isEqualTo(3500);
        assertThat(odds.atLeast(5999))
                .isEqualTo(Fraction.of(
                        BigInteger.valueOf(1001), BigInteger.valueOf(6).pow(1000)));
    }

    @Provide
    Arbitrary<String> expressions() {
        return Notation.expressions();
    }

    @Property(tries = 60, seed = "1")
    void boundsAreExactAndEveryRollIsPossible(@ForAll("expressions") String text, @ForAll long seed) {
        DiceExpression expression = parse(text);
        IntDistribution odds = odds(text);

        assertThat(new int[] {odds.min(), odds.max()}).containsExactly(expression.min(), expression.max());
        assertThat(odds.chanceOf(expression.roll(Dice.seeded(seed)).get().total()))
                .isGreaterThan(Fraction.ZERO);
    }
}
