package dev.spellwright.core.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.IntDistribution;
import io.vavr.collection.List;
import io.vavr.control.Either;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Shorthand and generators for the tests of this package. */
final class Notation {
    private Notation() {}

    static DiceExpression parse(String text) {
        return DiceExpression.parse(text).getOrElseThrow(Refusal::toException);
    }

    static ExpressionRoll roll(String text, int... faces) {
        return parse(text).roll(Dice.scripted(faces)).getOrElseThrow(Refusal::toException);
    }

    static IntDistribution odds(String text) {
        return parse(text).odds().getOrElseThrow(Refusal::toException);
    }

    static Distribution<Integer> rolledEveryWay(DiceExpression expression) {
        return bruteForce(expression, List.empty());
    }

    /** Rolls every sequence of faces, adding a face whenever the script runs out. */
    private static Distribution<Integer> bruteForce(DiceExpression expression, List<Integer> script) {
        Either<Refusal, ExpressionRoll> roll = expression.roll(Dice.scripted(script));
        if (roll.isRight()) {
            return Distribution.certain(roll.get().total());
        }
        String die = roll.getLeft().details().get("die").get();
        List<Integer> faces =
                die.equals("dF") ? List.of(-1, 0, 1) : List.rangeClosed(1, Integer.parseInt(die.substring(1)));
        return Distribution.uniform(faces).flatMap(face -> bruteForce(expression, script.append(face)));
    }

    static void assertOdds(DiceExpression expression, Distribution<Integer> totals) {
        IntDistribution expected = totals.mapToInt(total -> total);
        IntDistribution odds = expression.odds().getOrElseThrow(Refusal::toException);

        assertThat(odds).as("%s", expression).isEqualTo(expected);
        assertThat(odds.values().toJavaList()).isEqualTo(expected.values().toJavaList());
        assertThat(new int[] {expression.min(), expression.max()})
                .as("the bounds of %s", expression)
                .containsExactly(expected.min(), expected.max());
    }

    /** Every refusal detail on one line. */
    static String brief(Refusal refusal) {
        return refusal.code()
                + refusal.details()
                        .map(detail -> " " + detail._1() + "=" + detail._2())
                        .mkString();
    }

    static Arbitrary<String> terms() {
        return Combinators.combine(
                        Arbitraries.integers().between(2, 7),
                        Arbitraries.of("d2", "d3", "d6", "d10", "dF"),
                        Arbitraries.of("", "kh", "kl2", "dh1", "dl2", "!", ">=(2)", "<=(0)", "min2", "max-1", "ro<=1"))
                .as((count, die, modifier) -> count + die + modifier)
                .map(term -> term.contains(")") ? "(" + term + ")" : term);
    }

    static Arbitrary<String> expressions() {
        Arbitrary<String> operands = Combinators.combine(
                        Arbitraries.of("%s", "-%s", "%s [fire]", "(%s - 2)", "(1 + %s)[cold]"),
                        Arbitraries.oneOf(terms(), Arbitraries.of("0", "3", "d4", "0d6")))
                .as((form, term) -> form.replace("%s", term));
        Arbitrary<String> operators = Arbitraries.of("+", " - ", "*");
        return Combinators.combine(operands, operators, operands, Arbitraries.of("+", "-"), operands)
                .as((a, first, b, second, c) -> a + first + b + second + c);
    }
}
