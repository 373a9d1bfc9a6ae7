package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.brief;
import static dev.spellwright.core.notation.Notation.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import io.vavr.control.Either;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    private static Refusal refusal(String text) {
        return DiceExpression.parse(text).getLeft();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d20 | 1d20
        D% | 1d100
        4Df+-2 | 4dF + -2
        007d09 | 7d9
        4d6K3 | 4d6kh3
        4d6d1 | 4d6dl1
        2d20kh+2d20KL-2d20dh*2d20dl | 2d20kh1 + 2d20kl1 - 2d20dh1 * 2d20dl1
        2d6kh2+2d6dl2 | 2d6kh2 + 2d6dl2
        3d6!+d6RO<=2 | 3d6! + 1d6ro<=2
        5d10>=8+4dF<=-1 | 5d10>=8 + 4dF<=-1
        4d6MAX3-4dFmin-1-1 | 4d6max3 - 4dFmin-1 - 1
        - - -( (d4) ) | -((1d4))
        --3 | 3
        8d6[ Fire  Bolt ]+(2)[Az]+1[ ] + 2 | 8d6 [Fire  Bolt] + (2) [Az] + 1 + 2
        d1000000 | 1d1000000
        5000d6+5000d6 | 5000d6 + 5000d6
        2147483646+d1 | 2147483646 + 1d1
        5+-2147483648 | 5 + -2147483648
        +d4 + +2 | 1d4 + 2
        2d4#Days | 2d4 # Days
        2d4 # | 2d4
        d20+@abilities.str.mod+@item.magicalBonus | 1d20 + @abilities.str.mod + @item.magicalBonus
        2d@hit-die-1 | 2d@hit-die - 1
        @mod-d4-@a-dF-@b-max(1,2)-@c-dex | @mod - 1d4 - @a - 1dF - @b - max(1, 2) - @c-dex
        (@level)D6+(2+1)d(3*2) | (@level)d6 + 3d6
        Floor (@level / 2)d8 | (floor(@level/2))d8
        2d(@size)kh@n | 2d(@size)kh(@n)
        round(d6*.50) | round(1d6 * 0.50)
        {d8!,d6!}k1+{1,2}dl | {1d8!, 1d6!}kh1 + {1, 2}dl1
        4d6kh3min2 | 4d6min2kh3
        5d10>=8! | 5d10!>=8
        d20max19min2 | 1d20min2max19
        d20+5≥15 | 1d20 + 5 >= 15
        {d8,d6}kh1>=4 | {1d8, 1d6}kh1 >= 4
        d100<=(50+10) | 1d100<=60
        3d6<=(10) | 3d6<=(10)
        {d20+5}>=15 | {1d20 + 5} >= 15
        d6>=7 | 1d6>=7
        (2d6>=5)-3d8<=1 | (2d6>=5) - 3d8<=1
        """)
    void printsTheStandardSpelling(String typed, String standard) {
        assertThat(parse(typed))
                .hasToString(standard)
                .isEqualTo(parse(standard))
                .hasSameHashCodeAs(parse(standard));
    }

    @Test
    void readsTextAsPeoplePasteIt() {
        assertThat(parse("\ufeff\t2D6\u00a0−\u202f1\u200b0 × 3\r\n\u200e")).hasToString("2d6 - 10 * 3");
        assertThat(parse("（２Ｄ６！）＋１ – 4d6MİN2")).hasToString("(2d6!) + 1 - 4d6min2");
        assertThat(parse("(5d10≥8 + 5d10≤2) + 2d6ro≤1")).hasToString("(5d10>=8 + 5d10<=2) + 2d6ro<=1");
    }

    @Test
    void expressionsThatRollAlikeButReadOtherwiseDiffer() {
        assertThat(parse("1d6 + 1")).isNotEqualTo(parse("1 + 1d6")).doesNotHaveSameHashCodeAs(parse("1 + 1d6"));
        assertThat(parse("1d6")).isNotEqualTo(parse("1d6 [fire]")).isNotEqualTo("1d6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        '' | missing-term position=1
        1d20+ | missing-term position=6
        asdfg | missing-term position=1
        () | missing-term position=2
        1 + l | missing-term position=5
        1[🔥]+ | missing-term position=6
        2d | missing-number position=3 spelling=2d6
        2d20k | missing-number position=6 spelling=2d20kh1
        2d20d | missing-number position=6 spelling=2d20dl1
        2d6min | missing-number position=7 spelling=2d6min1
        2d6max | missing-number position=7 spelling=2d6max1
        2d6>= | missing-number position=6 spelling=2d6>=1
        2d6ro<=- | missing-number position=9 spelling=2d6ro<=1
        1d6 foo | unexpected-text found=foo position=5
        1d6 2 | unexpected-text found=2 position=5
        1d6: | unexpected-text found=: position=4
        1d6 xp | unexpected-text found=xp position=5
        1d6-half | unexpected-text found=half position=5
        1d6mix2 | unexpected-text found=mix2 position=4
        1d6ma2 | other-spelling found=ma2 position=4 spelling=max2
        1d6mx2 | unexpected-text found=mx2 position=4
        (1 2) | unexpected-text found=2) position=4
        1) and then a long remark | unexpected-text found=) and then a long... position=2
        2*(1d6 | unclosed found=( position=3 spelling=)
        1d6 [fire | unclosed found=[ position=5 spelling=]
        1 [a + 2 [b] | unclosed found=[ position=3 spelling=]
        12 d 20 | space-in-term position=4 spelling=12d20
        5d10 >= 8 [hits] | space-in-term position=6 spelling=5d10>=8 [hits] or (5d10) >= 8 [hits]
        4d6r1 | ambiguous found=r1 position=4 spelling=ro<=1
        4d6r | ambiguous found=r position=4 spelling=ro<=1
        4d6ro2 | ambiguous found=ro2 position=4 spelling=ro=2
        4d6r<=2 | ambiguous found=r<=2 position=4 spelling=ro<=2
        2d6ro<3 | ambiguous found=ro<3 position=4 spelling=ro<=2 or ro<=3
        4d3>1 | ambiguous found=>1 position=4 spelling=>=2 or >=1
        4d6<3 | ambiguous found=<3 position=4 spelling=<=2 or <=3
        4d6=6 | ambiguous found==6 position=4 spelling=>=6
        3d6!p | unsupported found=!p position=4
        3d6!5 | unsupported found=!5 position=4
        3d6!<2 | unsupported found=!<2 position=4
        3d6!>4 | unsupported found=!>4 position=4
        3d6l2 | ambiguous found=l2 position=4 spelling=kl2 or dl2
        3d6H | ambiguous found=H position=4 spelling=kh1 or dh1
        1d10X10 | ambiguous found=X position=5 spelling=*
        2d20-L | ambiguous found=-L position=5 spelling=dl1
        2d20 - H | ambiguous found=- H position=6 spelling=dh1
        1+2d10/2 | division position=7 spelling=floor(1 + 2d10/2)
        (8d6 ÷ 2) | division position=6 spelling=floor(8d6/2)
        2d6kh3 | not-enough-dice count=2 position=4
        0d6dl | not-enough-dice count=0 position=4
        d1! | endless-explosion position=3
        6d0 | sides-out-of-range limit=1000000 position=3
        d1000001 | sides-out-of-range limit=1000000 position=2
        999999999d999999999 | too-many-dice limit=10000 position=1
        18446744073709551617d6 | too-many-dice limit=10000 position=1
        10001d%kh@x | too-many-dice limit=10000 position=1
        5000d6+(5001)d6kh@x | too-many-dice limit=10000 position=8
        5000d6+5001d6 | too-many-dice limit=10000 position=8
        2147483648 | too-large position=1
        -2147483649 | too-large position=1
        2147483647+1d6 | too-large position=11
        -2147483647-d2 | too-large position=12
        -1-(-2147483648) | too-large position=3
        1+d65536*-d65536 | too-large position=9
        3000d1000000 | too-large position=1
        200d1000000! | too-large position=1
        -2d6min1073741824 | too-large position=2
        d6>=2147483648 | too-large position=5
        3d6<=10 | count-or-total position=4 spelling=(3d6)<=10 or 3d6<=(10)
        d6!>=8 | count-or-total position=4 spelling=(d6!)>=8 or d6!>=(8)
        (d4)d6>=7 | count-or-total position=7 spelling=((d4)d6)>=7 or (d4)d6>=(7)
        1d20+1d4>=15 | count-or-total position=9 spelling=(1d20+1d4)>=15 or 1d20+(1d4>=15)
        1d20+2d4>=15 | count-or-total position=9 spelling=(1d20+2d4)>=15 or 1d20+(2d4>=(15))
        1d100<=50+10 | count-or-total position=6 spelling=(1d100)<=50+10 or (1d100<=50)+10
        2*(3+5d10>=8) | count-or-total position=10 spelling=2*((3+5d10)>=8) or 2*(3+(5d10>=8))
        2d6>=5+3d8>=5+1 | count-or-total position=4 spelling=(2d6>=5)+(3d8>=5)+1
        2d6 >= 7 | count-or-total position=5 spelling=(2d6) >= 7
        d20+d4 [bless]>=15 | count-or-total position=15 spelling=(d20+d4 [bless])>=15
        3d20>=1d2 | count-or-total position=5 spelling=(3d20)>=1d2
        d20>=(d20+1) | count-or-total position=4 spelling=(d20)>=(d20+1)
        {d8,d6}>=4 | count-or-total position=8 spelling=({d8,d6})>=4
        d20+5>15 | ambiguous found=>15 position=6 spelling=>=16 or >=15
        1+1>=1>=1 | unexpected-text found=>=1 position=7
        1d20ro20 | ambiguous found=ro20 position=5 spelling=ro=20
        2d6ro>5 | ambiguous found=ro>5 position=4 spelling=ro>=6 or ro>=5
        4d6r=2 | ambiguous found=r=2 position=4 spelling=ro=2
        4dFr1 | ambiguous found=r1 position=4 spelling=ro=1
        4d6rr1 | unsupported found=rr1 position=4
        4d6=3 | unsupported found==3 position=4
        3d6!6 | ambiguous found=!6 position=4 spelling=!
        1d20cs>19 | ambiguous found=cs>19 position=5 spelling=1d20>=20 or 1d20
        1d6x | other-spelling found=x position=4 spelling=!
        8d6mi2 | other-spelling found=mi2 position=4 spelling=min2
        4d6pl1 | other-spelling found=pl1 position=4 spelling=dl1
        2d20-L2 | ambiguous found=-L2 position=5 spelling=dl2
        {4d6}kh3 | ambiguous found={4d6}kh3 position=1 spelling=4d6kh3 or 4d6
        4d6kh3! | second-modifier position=7 spelling=4d6!kh3
        4d6kh3ro=1 | second-modifier position=7 spelling=4d6ro=1kh3
        4d6min2ro=1 | second-modifier position=8 spelling=4d6ro=1min2
        4d6!min2 | second-modifier position=5 spelling=4d6min2!
        5d6dl1dh1 | repeated-modifier position=7
        d6min4max3 | crossed-bounds position=3
        d6min6! | endless-explosion position=7
        4d6kh(d2) | rolled-modifier position=6
        8d6/2 | division position=4 spelling=floor(8d6/2)
        8d6/2 # half | division position=4 spelling=floor(8d6/2) # half
        2d6*1.5 | division position=6 spelling=floor(2d6 * 1.5)
        floor(d6/2)+abs(d6/3) | division position=19 spelling=floor(floor(1d6/2) + abs(1d6/3))
        (@level/2)d6 | division position=8 spelling=(floor(@level/2))d6
        floor(d6/0) | division-by-zero position=9
        floor(6/(d4-2)) | division-by-zero position=8
        floor(1/65536/65536) | too-fine position=14
        floor(2147483647/0.5) | too-large position=17
        abs(-2147483648) | too-large position=1
        {2147483647,d2} | too-large position=1
        (d4-3)d6 | negative-count position=1
        (d4)d6kh2 | not-enough-dice count=1 position=7
        d(d4-1) | sides-out-of-range limit=1000000 position=2
        (d10000)d6 | too-many-dice limit=10000 position=1
        1d20+@ | missing-name position=6
        @level d6 | space-in-term position=8 spelling=(@level)d6
        max() | missing-term position=5
        floor(1,2) | unexpected-text found=,2) position=8
        {d6,d8 | unclosed found={ position=1 spelling=}
        """)
    void refusesWithThePositionAndTheSpelling(String text, String expected) {
        assertThat(brief(refusal(text))).isEqualTo(expected);
    }

    @Test
    void aRefusalSaysWhatToWrite() {
        assertThat(refusal("4d6r1").message())
                .isEqualTo("Dice rollers disagree on what r1 at position 4 means. Write ro<=1.");
    }

    @Test
    void nestingHasALimit() {
        String deepest = "(".repeat(32) + "1" + ")".repeat(32);

        assertThat(parse(deepest + "+" + deepest).max()).isEqualTo(2);
        assertThat(brief(refusal("(".repeat(1000)))).isEqualTo("too-deep limit=32 position=33");
    }

    @Test
    void lengthHasALimit() {
        assertThat(parse("-".repeat(999) + "1").max()).isEqualTo(-1);
        assertThat(brief(refusal(" ".repeat(1000) + "1"))).isEqualTo("too-long length=1001 limit=1000");
    }

    @Test
    void theLongestExpressionStillWorksAndParsesBack() {
        String text = "1+".repeat(499) + "d2";
        DiceExpression longest = parse(text);

        assertThat(longest).hasToString(text);
        assertThat(longest.roll(Dice.scripted(2)).get().summary()).endsWith("... = 501");
        assertThat(longest.odds().get().values().toJavaList()).containsExactly(500, 501);
        assertThat(parse("1[" + "a".repeat(996) + "]").toString()).hasSize(1000).startsWith("1 [");
    }

    @Provide
    Arbitrary<String> scraps() {
        Arbitrary<String> pieces =
                Arbitraries.of(("d d6 2d6 4dF d% 1 0 99999 2147483647 + + - * ( ) [ ] [a] k h l ! r o"
                                + " ro<= >= < = min max x / @a floor( max( { } , # . !! cs \u00a0 \u200b \ud83d \uffff \0")
                        .split(" ", -1));
        return Arbitraries.oneOf(
                pieces.list().ofMaxSize(7).map(list -> String.join("", list)),
                Arbitraries.strings().all().ofMaxLength(8),
                Notation.expressions());
    }

    @Property(tries = 1500, seed = "2")
    void anyTextGivesARefusalOrAnExpressionThatParsesBack(@ForAll("scraps") String text) {
        Either<Refusal, DiceExpression> parsed = DiceExpression.parse(text);
        if (parsed.isLeft()) {
            assertThat(parsed.getLeft().message()).endsWith(".");
        } else {
            assertThat(parse(parsed.get().toString())).isEqualTo(parsed.get());
        }
    }
}
