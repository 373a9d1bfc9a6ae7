package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.brief;
import static dev.spellwright.core.notation.Notation.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.dice.Dice;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private final DiceExpression heal = parse("(@spell.level)d@hit-die + @mod * @mod # @comment");

    @Test
    void anExpressionListsTheNamesThatItStillNeeds() {
        assertThat(heal.names()).containsExactly("hit-die", "mod", "spell.level");
        assertThat(heal.bind("mod", 2).get().names()).containsExactly("hit-die", "spell.level");
        assertThat(parse("1d6 [@fire]").names()).isEmpty();
        assertThat(parse("@Stärke + @ｍｏｄ + @a\u200bb").names()).containsExactly("Stärke", "ab", "mod");
    }

    @Test
    void bindingMayBeDoneInStepsAndIgnoresOtherNames() {
        DiceExpression some =
                heal.bind(Map.of("mod", 2, "hit-die", 8, "luck", 7)).get();

        assertThat(some.bind("spell.level", 3).get()).isEqualTo(parse("3d8 + 2 * 2 # @comment"));
        assertThat(some.bind("spell.level", 1).get().max()).isEqualTo(12);
    }

    @Test
    void anUnboundNameIsRefusedByName() {
        DiceExpression attack = parse("1d20 + @mod").bind("Mod", 3).get();

        assertThat(brief(attack.roll(Dice.seeded(1)).getLeft())).isEqualTo("unbound-name name=mod");
        assertThat(attack.odds().getLeft().message()).startsWith("@mod has no value.");
        assertThat(new int[] {attack.min(), attack.max()}).containsExactly(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2d6 - @x | -1 | 2d6 - -1
        -@x [bane] | -2 | -(-2 [bane])
        (floor(@x / 2))d8 | 7 | 3d8
        d20ro<=@x | 1 | 1d20ro<=1
        4d6min(@x - 1)kh@x | 3 | 4d6min2kh3
        5d10>=@x | 8 | 5d10>=8
        5d10>=@x | 11 | 5d10>=(11)
        {d4, d6, @x}kh@x | 2 | {1d4, 1d6, 2}kh2
        """)
    void aBoundNameIsItsNumber(String formula, int value, String expected) {
        assertThat(parse(formula).bind("x", value).get()).hasToString(expected).isEqualTo(parse(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (@x)d6 | -1 | negative-count position=1
        4d6kh@x | -1 | negative-count position=4
        5000d6 + (@x)d6 | 5001 | too-many-dice limit=10000 position=10
        6000d6kh@x + 6000d6 | 1 | too-many-dice limit=10000 position=1
        (@x)d6kh@y | 10001 | too-many-dice limit=10000 position=1
        (@y)d@x | 0 | sides-out-of-range limit=1000000 position=6
        2d@x | 0 | sides-out-of-range limit=1000000 position=3
        2d@x! | 1 | endless-explosion position=5
        (@x)d6kh3 | 2 | not-enough-dice count=2 position=7
        floor(d6 / @x) | 0 | division-by-zero position=10
        floor(6 / (d4 - @x)) | 2 | division-by-zero position=9
        d6 + @x | 2147483647 | too-large position=4
        -@x | -2147483648 | too-large position=1
        (@x)d6>=7 | 2 | count-or-total position=1 spelling=(2d6)>=7 or 2d6>=(7)
        """)
    void everyLimitHoldsOnceNamesAreBound(String formula, int value, String expected) {
        assertThat(brief(parse(formula).bind("x", value).getLeft())).isEqualTo(expected);
    }
}
