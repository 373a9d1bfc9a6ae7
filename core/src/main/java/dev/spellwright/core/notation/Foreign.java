package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Stop;
import org.jspecify.annotations.Nullable;

/** Refuses another dice roller's modifier. It offers a spelling only where one means what was typed. */
final class Foreign {
    private static final long NO_NUMBER = Long.MIN_VALUE;

    private final Input input;
    private final int term;
    private final int start;
    private final @Nullable Die die;

    /** The sign after the modifier's letters, such as "&gt;=", or nothing. */
    private String sign = "";

    private long number = NO_NUMBER;

    Foreign(Input input, int term, int start, @Nullable Die die) {
        this.input = input;
        this.term = term;
        this.start = start;
        this.die = die;
    }

    /** Penetrating dice, and exploding on a given face. */
    void refuseAfterExplosion(String spelling) {
        if (input.take('p')) {
            throw input.unsupported(start);
        }
        int after = input.index();
        boolean strict = (input.take('>') || input.take('<')) && input.peek() != '=';
        input.backTo(after);
        if (strict || input.atDigit() || input.peek() == '=') {
            throw exploding(spelling);
        }
    }

    /** Reads the modifier from its start. */
    Stop refusal() {
        if (input.take("rr") || input.take("ra") || input.take("cf") || input.take("xo")) {
            readCondition();
            return number == NO_NUMBER && Character.isLetter(input.peek())
                    ? input.unexpected(start)
                    : input.unsupported(start);
        }
        if (input.take("cs")) {
            return countingOrHighlighting();
        }
        if (input.take("ro") || input.take('r')) {
            return rerolling();
        }
        int first = input.peek();
        if (first == '>' || first == '<' || first == '=') {
            return counting();
        }
        input.advance();
        return switch (first) {
            case 'h', 'l' -> lettered("k" + (char) first, "d" + (char) first);
            case 'p' -> input.take('h') ? renamed("dh") : input.take('l') ? renamed("dl") : input.unexpected(start);
            case 'm' -> input.take('i') ? renamed("min") : input.take('a') ? renamed("max") : input.unexpected(start);
            case 'x' -> timesOrExploding();
            case 'e' -> input.atDigit() || input.atComparison() ? exploding("!") : input.unexpected(start);
            default -> input.unexpected(start);
        };
    }

    private void readCondition() {
        Target.Sign inclusive = ModifierParser.sign(input);
        sign = inclusive != null ? inclusive.symbol : input.take('>') ? ">" : input.take('<') ? "<" : "";
        boolean negative = !sign.isEmpty() && input.take('-');
        number = input.atDigit() ? (negative ? -1 : 1) * input.numberOr(0) : NO_NUMBER;
    }

    private boolean isStrict() {
        return sign.equals(">") || sign.equals("<");
    }

    /** The condition with its meaning as a strict one, which it has in most rollers. */
    private String strictly() {
        return isStrict() ? sign + "=" + (sign.equals(">") ? number + 1 : number - 1) : sign + number;
    }

    /** Roll20 takes a strict sign to include its number. */
    private String bothWays(String before) {
        return before + strictly() + (isStrict() ? " or " + before + sign + "=" + number : "");
    }

    private Stop rerolling() {
        readCondition();
        if (number == NO_NUMBER && (!sign.isEmpty() || Character.isLetter(input.peek()))) {
            return sign.isEmpty() ? input.unexpected(start) : missingNumber("ro");
        }
        number = number == NO_NUMBER ? 1 : number;
        if (sign.isEmpty()) {
            sign = die != null && number == die.lowest() ? "<=" : "=";
        }
        return input.ambiguous(start, bothWays("ro"));
    }

    private Stop counting() {
        readCondition();
        if (number == NO_NUMBER) {
            return isStrict() && (input.peek() == '@' || input.peek() == '(')
                    ? input.ambiguous(
                            start,
                            sign + "=, with 1 " + (sign.equals(">") ? "added to" : "taken from")
                                    + " the number if it is not itself to count")
                    : isStrict() ? missingNumber("") : input.unsupported(start);
        }
        return asRange() ? input.ambiguous(start, bothWays("")) : input.unsupported(start);
    }

    /** Makes an equality a range, which it can be only at an end of the die. */
    private boolean asRange() {
        if (die != null && (sign.isEmpty() || sign.equals("="))) {
            sign = number == die.highest() ? ">=" : number == die.lowest() ? "<=" : sign;
        }
        return sign.startsWith(">") || sign.startsWith("<");
    }

    /** It counts in Foundry, and only colors the die in Roll20. */
    private Stop countingOrHighlighting() {
        readCondition();
        String dice = input.text.substring(term, start);
        return number != NO_NUMBER && asRange()
                ? input.ambiguous(start, dice + strictly() + " or " + dice)
                : input.unsupported(start);
    }

    private Stop exploding(String spelling) {
        readCondition();
        boolean onTop = die != null
                && !sign.startsWith("<")
                && (number == die.highest() || (sign.equals(">") && number == die.highest() - 1L));
        return onTop ? input.ambiguous(start, spelling) : input.unsupported(start);
    }

    private Stop timesOrExploding() {
        if (input.atComparison() || input.peek() == '=') {
            return exploding("!");
        }
        int after = input.index();
        input.skipSpaces();
        boolean factor = input.atDigit() || input.atDie() || input.peek() == '(' || input.peek() == '@';
        input.backTo(after);
        if (factor) {
            return input.ambiguous(start, "*");
        }
        return Character.isLetter(input.peek()) && input.peek() != 'k'
                ? input.unexpected(start)
                : input.spelled(start, "!");
    }

    private Stop lettered(String keep, String drop) {
        if (Character.isLetter(input.peek())) {
            return input.unexpected(start);
        }
        long how = input.numberOr(1);
        return input.ambiguous(start, keep + how + " or " + drop + how);
    }

    private Stop renamed(String modifier) {
        return input.atDigit() ? input.spelled(start, modifier + input.numberOr(0)) : input.unexpected(start);
    }

    private Stop missingNumber(String modifier) {
        return input.missingNumber(
                input.text.substring(term, start) + modifier + (sign.startsWith(">") ? ">=1" : "<=1"));
    }
}
