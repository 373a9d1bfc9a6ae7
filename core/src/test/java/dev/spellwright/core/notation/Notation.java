package dev.spellwright.core.notation;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.IntDistribution;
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

    static Arbitrary<String> terms() {
        return Combinators.combine(
                        Arbitraries.integers().between(2, 7),
                        Arbitraries.of("d2", "d3", "d6", "d10", "dF"),
                        Arbitraries.of("", "kh", "kl2", "dh1", "dl2", "!", ">=2", "<=0", "min2", "max-1", "ro<=1"))
                .as((count, die, modifier) -> count + die + modifier);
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
