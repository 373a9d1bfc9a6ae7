package dev.spellwright.core.notation;

import org.jspecify.annotations.Nullable;

/**
 * The faces that a count or a reroll picks out.
 *
 * @param written whether the number was typed as digits, with no parentheses
 */
record Target(Sign sign, Node number, boolean written) {
    enum Sign {
        AT_LEAST(">="),
        AT_MOST("<="),
        EQUAL("=");

        final String symbol;

        Sign(String symbol) {
            this.symbol = symbol;
        }
    }

    /** What a die adds: 1 or 0 if there is a target to count by, and otherwise its value. */
    static int score(@Nullable Target target, int value) {
        return target == null ? value : target.isMetBy(value) ? 1 : 0;
    }

    boolean isMetBy(int value) {
        return value >= from() && value <= to();
    }

    int from() {
        return sign == Sign.AT_MOST ? Integer.MIN_VALUE : (int) number.min;
    }

    int to() {
        return sign == Sign.AT_LEAST ? Integer.MAX_VALUE : (int) number.min;
    }

    Target bound(Binding binding) {
        return new Target(sign, Constant.folding(number.bound(binding)), written);
    }
}
