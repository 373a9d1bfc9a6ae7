package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_LENGTH;
import static dev.spellwright.core.notation.DiceExpression.MAX_NESTING;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rolling.Stop;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads checks of sums of products of operands, by recursive descent. Only brackets recurse, and they have a limit.
 * {@link TermParser} reads each term of dice.
 */
final class Parser {
    private static final Unary[] FUNCTIONS = {Unary.FLOOR, Unary.CEIL, Unary.ROUND, Unary.ABS};

    private final Input input;
    final Advice advice;
    private int depth;
    /** How many terms of dice have been read. */
    int terms;

    /** Room for the explosions and rerolls of nearly every roll. */
    int spareFaces;

    /** Where the first fraction is that nothing has rounded, or -1. */
    private int fractionAt = -1;

    /** Whether the latest operand was dice, so that a comparison after it could be taken to count them. */
    private boolean endsInDice;

    /** Whether the latest operand was nothing but counts, in parentheses or not. */
    private boolean wasCount;

    // These are of the innermost sum being read.
    private int sumAt;
    private boolean mixed;
    private @Nullable Counts counts;

    private Parser(String text, boolean ignoringSpaces, Advice advice) {
        this.input = new Input(text, ignoringSpaces);
        this.advice = advice;
    }

    static Either<Refusal, DiceExpression> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return Either.left(NotationReason.TOO_LONG.refuse(MAX_LENGTH, text.length()));
        }
        try {
            return Either.right(new Parser(text, false, Advice.TESTED).whole());
        } catch (Stop stop) {
            return Either.left(Advice.blameSpaces(text, stop.refusal()));
        }
    }

    /** Parses a spelling that might be offered. */
    static Option<DiceExpression> attempt(String text, boolean ignoringSpaces) {
        try {
            return Option.some(new Parser(text, ignoringSpaces, Advice.UNTESTED).whole());
        } catch (Stop wrong) {
            return Option.none();
        }
    }

    private DiceExpression whole() {
        Node root = check();
        String comment = input.peek() == Input.END && !root.is(Node.FRACTIONAL) ? "" : commentAfter(root);
        return new DiceExpression(input.text, comment, root, input.dice, spareFaces, false);
    }

    private String commentAfter(Node root) {
        String comment = input.peek() == '#' ? input.comment() : "";
        if (input.peek() != Input.END) {
            throw strayAfterTerm();
        }
        if (root.is(Node.FRACTIONAL)) {
            throw unrounded("floor(" + Parentheses.within(root) + ")" + (comment.isEmpty() ? "" : " # " + comment));
        }
        return comment;
    }

    /** A sum, or a comparison of two. */
    Node check() {
        int outerAt = sumAt;
        sumAt = input.index();
        Node node = sum(false);
        if (input.atComparison()) {
            node = comparedWithTarget(node);
        }
        sumAt = outerAt;
        return node;
    }

    private Node comparedWithTarget(Node total) {
        int at = input.index();
        if (endsInDice) {
            throw meantForTheTotal(at);
        }
        Target.Sign sign = ModifierParser.sign(input);
        if (sign == null) {
            boolean above = input.peek() == '>';
            input.advance();
            Node target = sum(true);
            String inclusive = above ? ">=" : "<=";
            Node strict = target instanceof Constant ? new Constant(target.min + (above ? 1 : -1)) : null;
            String beyond = strict != null ? strict.toString() : target + (above ? " + 1" : " - 1");
            throw input.ambiguous(at, inclusive + beyond + " or " + inclusive + target);
        }
        Node target = sum(true);
        wasCount = false;
        return (sign == Target.Sign.AT_LEAST ? Operator.AT_LEAST : Operator.AT_MOST).join(total, target, at, input);
    }

    /** The refusal of a comparison that stands after dice but cannot count them. */
    Stop meantForTheTotal(int sign) {
        return Counts.refusal(input.position(sign), advice.either(Counts.wrapped(input.text, sumAt, sign)));
    }

    private Node sum(boolean isTarget) {
        boolean outerMixed = mixed;
        Counts outerCounts = counts;
        mixed = isTarget;
        counts = null;
        Node left = product();
        while (input.peek() == '+' || input.peek() == '-') {
            int at = input.index();
            Operator operator = input.peek() == '-' ? Operator.MINUS : Operator.PLUS;
            input.advance();
            input.skipSpaces();
            if (operator == Operator.MINUS && (input.peek() == 'l' || input.peek() == 'h')) {
                throw dropByMinus(at);
            }
            left = operator.join(left, product(), at, input);
        }
        if (counts != null) {
            counts.check(input, sumAt, mixed, advice);
        }
        wasCount = !mixed;
        mixed = outerMixed;
        counts = outerCounts;
        return left;
    }

    private Node product() {
        Node left = signed();
        while (input.peek() == '*' || input.peek() == '/') {
            int at = input.index();
            Operator operator = input.peek() == '*' ? Operator.TIMES : Operator.OVER;
            fractionAt = operator == Operator.OVER && fractionAt < 0 ? at : fractionAt;
            input.advance();
            left = operator.join(left, signed(), at, input);
        }
        return left;
    }

    private Node signed() {
        input.skipSpaces();
        int at = input.index();
        boolean negative = false;
        while (input.peek() == '-' || input.peek() == '+') {
            negative ^= input.peek() == '-';
            input.advance();
            input.skipSpaces();
        }
        Node node = operand();
        mixed |= !wasCount;
        input.skipSpaces();
        if (input.peek() == '[') {
            String label = input.label();
            node = label.isEmpty() ? node : new Labelled(node, label);
            input.skipSpaces();
        }
        // A number is checked with its sign, since the least int has no positive twin.
        return negative ? Unary.NEGATE.of(node, at, input) : input.fitting(node, at);
    }

    private Node operand() {
        int at = input.index();
        if (input.atDigit() || input.peek() == 'd') {
            long number = input.numberOr(1);
            if (input.take('d')) {
                return TermParser.withWrittenCount(this, input, number, at);
            }
            endsInDice = false;
            wasCount = false;
            return input.peek() == '.' ? decimal(number, at) : new Constant(number);
        }
        return otherOperand(at);
    }

    private Node otherOperand(int at) {
        if (input.peek() == '{') {
            return GroupParser.read(this, input);
        }
        Node node = input.peek() == '.' ? decimal(0, at) : bracketedOrNamed();
        endsInDice = false;
        if (input.peek() != 'd' || node instanceof Decimal) {
            return node;
        }
        Node count = wholeNumber(node, at);
        input.advance();
        return TermParser.withAnyCount(this, input, count, at);
    }

    private Node bracketedOrNamed() {
        int at = input.index();
        if (input.peek() == '(') {
            return new Parentheses("", arguments(null));
        }
        Node node = input.peek() == '@' ? new Name(new NameParser(input).read()) : call(at);
        wasCount = false;
        return node;
    }

    private Node call(int at) {
        for (Unary function : FUNCTIONS) {
            if (takeCall(function.name())) {
                int earlier = fractionAt;
                Node inner = arguments(null);
                fractionAt = function == Unary.ABS ? fractionAt : earlier;
                return function.of(inner, at, input);
            }
        }
        if (takeCall("min")) {
            return new Parentheses("min", arguments(Operator.MIN));
        }
        if (takeCall("max")) {
            return new Parentheses("max", arguments(Operator.MAX));
        }
        throw input.refuse(NotationReason.MISSING_TERM, at);
    }

    private boolean takeCall(String function) {
        int from = input.index();
        if (input.take(function.toLowerCase(Locale.ROOT))) {
            input.skipSpaces();
            if (input.peek() == '(') {
                return true;
            }
            input.backTo(from);
        }
        return false;
    }

    /** Reads from "(" to ")". Commas are allowed if there is an operator for them. */
    private Node arguments(@Nullable Operator comma) {
        int open = open();
        Node inner = check();
        while (comma != null && input.peek() == ',') {
            int at = input.index();
            input.advance();
            inner = comma.join(inner, check(), at, input);
        }
        close(open, "(", ')');
        return inner;
    }

    int open() {
        int open = input.index();
        if (++depth > MAX_NESTING) {
            throw new Stop(NotationReason.TOO_DEEP.refuse(MAX_NESTING, input.position(open)));
        }
        input.advance();
        return open;
    }

    void close(int open, String opener, char closer) {
        if (input.peek() == Input.END || input.peek() == '#') {
            throw new Stop(NotationReason.UNCLOSED.refuse(opener, input.position(open), closer));
        }
        if (!input.take(closer)) {
            throw strayAfterTerm();
        }
        depth--;
    }

    private Node decimal(long whole, int at) {
        fractionAt = fractionAt < 0 ? input.index() : fractionAt;
        wasCount = false;
        return Decimal.read(input, whole, at);
    }

    /** A name or parentheses, where a whole number is wanted. */
    Node number() {
        int at = input.index();
        return wholeNumber(bracketedOrNamed(), at);
    }

    private Node wholeNumber(Node number, int at) {
        requireWhole(number, at);
        return Constant.folding(number);
    }

    void requireWhole(Node part, int at) {
        if (part.is(Node.FRACTIONAL)) {
            String rounded = "(floor(" + Parentheses.within(part) + "))";
            throw unrounded(input.text.substring(0, at) + rounded + input.text.substring(input.index()));
        }
    }

    private Stop unrounded(String spelling) {
        return new Stop(NotationReason.DIVISION.refuse(input.position(fractionAt), spelling));
    }

    /** Takes note of a term of dice that has just been read. */
    void readDice() {
        terms++;
        endsInDice = true;
        wasCount = false;
    }

    /** Takes note of a group that has just been read, and whether a comparison after it might be taken to count. */
    void readGroup(boolean countable) {
        endsInDice = countable;
        wasCount = false;
    }

    /** Takes note that the term just read is a count. */
    void readCount(Counts.Count count) {
        wasCount = true;
        counts = counts == null ? new Counts() : counts;
        counts.add(count);
    }

    private Stop strayAfterTerm() {
        int at = input.index();
        return input.take('x') && !Character.isLetter(input.peek()) ? input.ambiguous(at, "*") : input.unexpected(at);
    }

    /** Some rollers drop a die with "-L" or "-H". */
    private Stop dropByMinus(int minus) {
        int letter = input.index();
        String spelling = input.peek() == 'l' ? "dl" : "dh";
        input.advance();
        return Character.isLetter(input.peek())
                ? input.unexpected(letter)
                : input.ambiguous(minus, spelling + input.numberOr(1));
    }
}
