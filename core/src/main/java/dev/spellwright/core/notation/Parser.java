package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_DICE;
import static dev.spellwright.core.notation.DiceExpression.MAX_LENGTH;
import static dev.spellwright.core.notation.DiceExpression.MAX_NESTING;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Stop;
import io.vavr.control.Either;

/** Reads sums of products of terms, by recursive descent. Only parentheses recurse, and they have a limit. */
final class Parser {
    private static final int PERCENTILE = 100;

    private final Input input;
    private int depth;
    private int dice;
    private int likelyFaces;

    private Parser(Input input) {
        this.input = input;
    }

    static Either<Refusal, DiceExpression> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return Either.left(NotationReason.TOO_LONG.refuse(MAX_LENGTH, text.length()));
        }
        try {
            Parser parser = new Parser(new Input(text, false));
            Node root = parser.whole();
            return Either.right(new DiceExpression(text, root, parser.likelyFaces));
        } catch (Stop stop) {
            return Either.left(blameSpaces(text, stop.refusal()));
        }
    }

    /** A better refusal, if only spaces keep the text from being an expression. */
    private static Refusal blameSpaces(String text, Refusal refusal) {
        try {
            Node closedUp = new Parser(new Input(text, true)).whole();
            return NotationReason.SPACE_IN_TERM.refuse(
                    refusal.details().get("position").get(), closedUp);
        } catch (Stop stillWrong) {
            return refusal;
        }
    }

    private Node whole() {
        Node root = sum();
        if (input.peek() != Input.END) {
            throw strayAfterTerm();
        }
        return root;
    }

    private Node sum() {
        Node left = product();
        while (input.peek() == '+' || input.peek() == '-') {
            int at = input.index();
            boolean minus = input.peek() == '-';
            input.advance();
            input.skipSpaces();
            if (minus && (input.peek() == 'l' || input.peek() == 'h')) {
                throw dropByMinus(at);
            }
            Node right = product();
            left = fitting(new Sum(left, minus ? fitting(new Negation(right), at) : right, minus), at);
        }
        return left;
    }

    private Node product() {
        Node left = signed();
        while (input.peek() == '*') {
            int at = input.index();
            input.advance();
            left = fitting(new Product(left, signed()), at);
        }
        if (input.peek() == '/') {
            throw new Stop(NotationReason.DIVISION.refuse(input.position(input.index()), left));
        }
        return left;
    }

    private Node signed() {
        input.skipSpaces();
        int at = input.index();
        boolean negative = false;
        while (input.take('-')) {
            negative = !negative;
            input.skipSpaces();
        }
        Node node = input.peek() == '(' ? group() : term();
        input.skipSpaces();
        if (input.peek() == '[') {
            String label = input.label();
            node = label.isEmpty() ? node : new Labelled(node, label);
            input.skipSpaces();
        }
        // A number is checked with its sign, since the least int has no positive twin.
        return fitting(negative ? new Negation(node) : node, at);
    }

    private Node group() {
        int open = input.index();
        if (++depth > MAX_NESTING) {
            throw new Stop(NotationReason.TOO_DEEP.refuse(MAX_NESTING, input.position(open)));
        }
        input.advance();
        Node inner = sum();
        if (input.peek() == Input.END) {
            throw new Stop(NotationReason.UNCLOSED.refuse("(", input.position(open), ")"));
        }
        if (!input.take(')')) {
            throw strayAfterTerm();
        }
        depth--;
        return new Group(inner);
    }

    private Node term() {
        int at = input.index();
        if (input.take('@')) {
            return new Name(input.name());
        }
        if (!input.atDigit() && input.peek() != 'd') {
            throw new Stop(NotationReason.MISSING_TERM.refuse(input.position(at)));
        }
        long number = input.numberOr(1);
        if (!input.take('d')) {
            return new Constant(number);
        }
        if (number > MAX_DICE - dice) {
            throw new Stop(NotationReason.TOO_MANY_DICE.refuse(MAX_DICE, input.position(at)));
        }
        int count = (int) number;
        Term term = Modifiers.read(input, count, die(count));
        dice += count;
        likelyFaces += term.likelyFaces();
        return fitting(term, at);
    }

    private Die die(int count) {
        if (input.take('f')) {
            return Die.FUDGE;
        }
        if (input.take('%')) {
            return Die.of(PERCENTILE);
        }
        if (!input.atDigit()) {
            throw input.missingNumber(count + "d6");
        }
        int at = input.index();
        long sides = input.numberOr(0);
        if (sides < 1 || sides > Die.MAX_SIDES) {
            throw new Stop(NotationReason.SIDES_OUT_OF_RANGE.refuse(Die.MAX_SIDES, input.position(at)));
        }
        return Die.of((int) sides);
    }

    private Node fitting(Node node, int at) {
        if (node.min < Integer.MIN_VALUE || node.max > Integer.MAX_VALUE) {
            throw input.tooLarge(at);
        }
        return node;
    }

    private Stop strayAfterTerm() {
        int at = input.index();
        return input.take('x') && !Character.isLetter(input.peek()) ? input.ambiguous(at, "*") : input.unexpected(at);
    }

    /** Some rollers drop a die with "-L" or "-H". */
    private Stop dropByMinus(int minus) {
        int letter = input.index();
        String spelling = input.peek() == 'l' ? "dl1" : "dh1";
        input.advance();
        return Character.isLetter(input.peek()) ? input.unexpected(letter) : input.ambiguous(minus, spelling);
    }
}
