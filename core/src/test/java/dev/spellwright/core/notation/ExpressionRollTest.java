package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.parse;
import static dev.spellwright.core.notation.Notation.roll;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.notation.Face.Fate;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionRollTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2+3*d4-2d6 | 4 5 1 | 2 + 3 * 1d4 (4) - 2d6 (5, 1) = 8
        -(d6+2)*3 | 5 | -(1d6 (5) + 2) * 3 = -21
        0d4+4dF | -1 0 -1 1 | 0d4 + 4dF (-1, 0, -1, 1) = -1
        4d6kh3 [str] | 5 1 6 3 | 4d6kh3 (5, 1 dropped, 6, 3) [str] = 14
        d8+3d6kh | 8 2 5 5 | 1d8 (8) + 3d6kh1 (2 dropped, 5, 5 dropped) = 13
        d8+3d6kl | 1 2 5 3 | 1d8 (1) + 3d6kl1 (2, 5 dropped, 3 dropped) = 3
        d8+4d6kl2 | 1 6 2 5 3 | 1d8 (1) + 4d6kl2 (6 dropped, 2, 5 dropped, 3) = 6
        4d6dl2 | 6 2 5 3 | 4d6dl2 (6, 2 dropped, 5, 3 dropped) = 11
        3d6dh | 4 4 1 | 3d6dh1 (4, 4 dropped, 1) = 5
        2d6!+d6 | 6 6 2 3 6 | 2d6! (6!, 6!, 2, 3) + 1d6 (6) = 23
        3d6ro<=2 | 2 1 3 1 6 | 3d6ro<=2 (2 rerolled, 1, 3, 1 rerolled, 6) = 10
        3d10>=8 | 7 8 10 | 3d10>=8 (7, 8 hit, 10 hit: 2 hits counted) = 2
        3d10<=8 | 9 8 10 | 3d10<=8 (9, 8 hit, 10: 1 hit counted) = 1
        3d6min3 | 1 3 4 | 3d6min3 (1 as 3, 3, 4) = 10
        3d6max3 | 1 3 4 | 3d6max3 (1, 3, 4 as 3) = 7
        2d6>=6 | 1 2 | 2d6>=6 (1, 2: 0 hits counted) = 0
        d20+5>=15 | 10 | 1d20 (10) + 5 >= 15 (15 against 15, passed) = 1
        (3d6)<=10 # dodge | 6 4 1 | (3d6 (6, 4, 1)) <= 10 # dodge (11 against 10, failed) = 0
        (d20+5>=15)*d6 | 9 4 | (1d20 (9) + 5 >= 15 (14 against 15, failed)) * 1d6 (4) = 0
        (d4)d(2*d3) | 2 3 6 1 | (1d4 (2))d(2 * 1d3 (3)) (6, 1) = 7
        floor(2d6/2) | 3 4 | floor(2d6 (3, 4)/2) = 3
        round(-d6/2) | 3 | round(-1d6 (3)/2) = -1
        ceil(d6*1.5) | 3 | ceil(1d6 (3) * 1.5) = 5
        {d8!,d6!}kh | 7 6 2 | {1d8! (7) dropped, 1d6! (6!, 2)}kh1 = 8
        2d6!kh1 | 6 2 5 | 2d6!kh1 (6!, 2 dropped, 5 dropped) = 6
        2d6!!kh1 | 6 2 5 | 2d6!!kh1 (6!, 2, 5 dropped) = 8
        2d10!>=8 | 10 9 3 | 2d10!>=8 (10! hit, 9 hit, 3: 2 hits counted) = 2
        2d6!!>=8 | 6 2 5 | 2d6!!>=8 (6!, 2 hit, 5: 1 hit counted) = 1
        3d6ro=1kh2 | 1 1 4 5 | 3d6ro=1kh2 (1 rerolled, 1 dropped, 4, 5) = 9
        d6ro=1min3! | 1 6 1 2 | 1d6ro=1min3! (1 rerolled, 6!, 1 rerolled, 2 as 3) = 9
        """)
    void showsWhatBecameOfEachFace(String text, String script, String line) {
        int[] faces =
                Arrays.stream(script.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        ExpressionRoll roll = roll(text, faces);

        assertThat(roll.summary()).isEqualTo(line);
        assertThat(roll.faces()).isEqualTo(List.ofAll(faces));
        assertThat(roll.dice()).isEqualTo(Dice.scripted());
    }

    @Test
    void termsCarryTheNearestLabel() {
        ExpressionRoll roll = roll("(d4 [fire] - (2d6>=5) + 1) [magic] + dF", 3, 5, 2, -1);

        assertThat(roll.terms().toJavaList())
                .containsExactly(
                        new TermRoll("1d4", Option.some("fire"), Die.of(4), List.of(new Face(3, 3, Fate.KEPT))),
                        new TermRoll(
                                "2d6>=5",
                                Option.some("magic"),
                                Die.of(6),
                                List.of(new Face(5, 1, Fate.HIT), new Face(2, 0, Fate.MISSED))),
                        new TermRoll("1dF", Option.none(), Die.FUDGE, List.of(new Face(-1, -1, Fate.KEPT))));
    }

    @Test
    void eachDieExplodesAtMostTwentyTimes() {
        ExpressionRoll roll =
                parse("2d6! + d6").roll(Dice.scripted(List.fill(44, 6))).get();

        assertThat(roll.total()).isEqualTo(43 * 6);
        assertThat(roll.terms().head().faces().map(Face::fate))
                .isEqualTo(List.rangeClosed(1, 42).map(n -> n % 21 == 0 ? Fate.KEPT : Fate.EXPLODED));
        assertThat(roll.dice()).isEqualTo(Dice.scripted(6));
    }

    @Test
    void keptDiceAreExactThoughAllTogetherWouldNotFit() {
        assertThat(parse("10000d1000000kh2")
                        .roll(Dice.from(sides -> sides - 1))
                        .get()
                        .total())
                .isEqualTo(2_000_000);
    }

    @Test
    void aShortScriptIsRefusedWithTheDiceStillWanted() {
        assertThat(parse("d4 + 3d6 [fire]").roll(Dice.scripted(1, 2)).getLeft().message())
                .isEqualTo("The scripted dice ran out at 3d6 for 1d4 + 3d6 [fire]. Roll 2 more d6, add the faces to the"
                        + " script and try again.");
        assertThat(parse("2d6!").roll(Dice.scripted(1, 6)).getLeft().message()).contains("Roll 1 more d6");
        assertThat(parse("d4").roll(Dice.scripted(5)).getLeft().message())
                .isEqualTo("A d4 for 1d4 cannot show 5. Script a face from 1 to 4.");
    }

    @Test
    void aLargeRollShowsItsFirstFaces() {
        assertThat(parse("400d20").roll(Dice.from(sides -> 6)).get().summary())
                .isEqualTo("400d20 (" + "7, ".repeat(19) + "7 and 380 more) = 2800");
        assertThat(parse("20d6 + 90d6").roll(Dice.from(sides -> 0)).get().summary())
                .contains("1, 1) + 90d6", "1 and 70 more) = 110");
    }

    @Test
    void aLongLineLosesItsFacesAndThenItsEndButNeverItsTotal() {
        assertThat(roll("d6[" + "a".repeat(185) + "]", 4).summary())
                .hasSize(199)
                .startsWith("1d6 (4) [a");
        assertThat(roll("d6[" + "a".repeat(186) + "]", 4).summary())
                .startsWith("1d6 [a")
                .endsWith("a] = 4");
        assertThat(roll("d6[" + "a\7".repeat(400) + "]", 4).summary())
                .hasSize(199)
                .endsWith("... = 4");
    }

    @Test
    void aLongCheckStillSaysWhetherItPassed() {
        assertThat(roll("d6[" + "a".repeat(400) + "] + 1 >= 5", 4).summary())
                .hasSize(199)
                .endsWith("a... (5 against 5, passed) = 1");
    }

    @Test
    void computedDiceFollowTheDiceThatDecideThem() {
        ExpressionRoll roll = roll("(d4)d(d6) [wild] + floor(d8 [half] / 2)", 2, 3, 1, 3, 7);

        assertThat(roll.terms()
                        .map(term -> term.notation() + " " + term.die() + " "
                                + term.label().getOrElse("")))
                .containsExactly("1d4 d4 wild", "1d6 d6 wild", "2d3 d3 wild", "1d8 d8 half");
    }

    @Test
    void aCommentCannotBreakTheLine() {
        ExpressionRoll roll = roll("d6 #  a\nb ", 4);

        assertThat(roll.summary()).isEqualTo("1d6 (4) # a\\" + "u000ab = 4");
        assertThat(roll.expression().comment()).isEqualTo(Option.some("a\nb"));
    }

    @Test
    void aLabelCannotBreakTheLine() {
        ExpressionRoll roll = roll("d6 [a\nb]", 4);

        assertThat(roll.summary()).isEqualTo("1d6 (4) [a\\" + "u000ab] = 4");
        assertThat(roll.terms().head().label()).isEqualTo(Option.some("a\nb"));
    }

    @Test
    void textDoesNotShowTheDice() {
        assertThat(parse("d20").roll(Dice.seeded(0)).get()).hasToString("1d20 (18) = 18");
    }

    @Test
    void rollsAreEqualByExpressionFacesAndDice() {
        assertThat(roll("2d6", 1, 2))
                .isEqualTo(roll("2D6", 1, 2))
                .hasSameHashCodeAs(roll("2D6", 1, 2, 3))
                .doesNotHaveSameHashCodeAs(roll("2d6", 2, 1))
                .isNotEqualTo(roll("2d6", 2, 1))
                .isNotEqualTo(roll("2d8", 1, 2))
                .isNotEqualTo(roll("2d6", 1, 2, 3))
                .isNotEqualTo("2d6");
    }

    @Provide
    Arbitrary<String> terms() {
        return Notation.terms();
    }

    @Property(tries = 200, seed = "3")
    void theFacesAccountForTheTotalAndReplayIt(
            @ForAll("terms") String a, @ForAll("terms") String b, @ForAll long seed) {
        DiceExpression expression = parse(a + "-" + b);
        ExpressionRoll roll = expression.roll(Dice.seeded(seed)).get();

        assertThat(roll.terms().get(0).total() - roll.terms().get(1).total()).isEqualTo(roll.total());
        assertThat(roll.terms().flatMap(TermRoll::faces).map(Face::shown)).isEqualTo(roll.faces());
        assertThat(expression.roll(Dice.scripted(roll.faces())).get().summary()).isEqualTo(roll.summary());
    }
}
