package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Ratio;

/** What joins two parts. The arguments of {@code min} and {@code max} are joined one by one, as a sum is. */
enum Operator {
    PLUS(" + "),
    MINUS(" - "),
    TIMES(" * "),
    OVER("/"),
    MIN(", "),
    MAX(", "),
    AT_LEAST(" >= "),
    AT_MOST(" <= ");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    Node join(Node left, Node right, int at, Limits limits) {
        if (this == OVER || left.is(Node.FRACTIONAL) || right.is(Node.FRACTIONAL)) {
            return limits.fitting(FractionalOperation.of(this, left, right, at, limits), at);
        }
        // The odds of a difference are those of a sum, so its right part must have a negative.
        if (this == MINUS && right.min == Integer.MIN_VALUE && !right.is(Node.OPEN)) {
            throw limits.refuse(NotationReason.TOO_LARGE, at);
        }
        return limits.fitting(
                this == PLUS || this == MINUS ? new Sum(this, left, right, at) : other(left, right, at), at);
    }

    private Node other(Node left, Node right, int at) {
        return switch (this) {
            case TIMES -> new Product(left, right, at);
            case MIN, MAX -> new Extreme(this, left, right, at);
            default -> new Comparison(this, left, right, at);
        };
    }

    Ratio apply(Ratio a, Ratio b) {
        return switch (this) {
            case PLUS -> a.plus(b);
            case MINUS -> a.plus(b.negated());
            case TIMES -> a.times(b);
            case OVER -> a.over(b);
            case MIN -> a.min(b);
            case MAX -> a.max(b);
            case AT_LEAST -> Ratio.of(a.isAtLeast(b) ? 1 : 0);
            case AT_MOST -> Ratio.of(b.isAtLeast(a) ? 1 : 0);
        };
    }

    void write(Node left, Node right, Writer text) {
        text.add(left).add(symbol).add(right);
    }
}
