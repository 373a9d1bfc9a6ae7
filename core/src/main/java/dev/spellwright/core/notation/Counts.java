package dev.spellwright.core.notation;

import dev.spellwright.core.rolling.Stop;
import java.util.ArrayList;
import java.util.List;

/**
 * The comparisons that stand straight after dice in one sum. Each counts dice, unless the sum makes it look as if it were
 * meant for a total: that is refused, with a spelling for each meaning.
 */
final class Counts {
    /** Indexes in the text: of the term, of its comparison, of the number there, and just after that and the term. */
    record Count(int from, int sign, int number, int afterNumber, int to, boolean futile) {}

    private final List<Count> counts = new ArrayList<>();

    void add(Count count) {
        counts.add(count);
    }

    /** Refuses the sum that runs from an index up to here, if need be. */
    void check(Input input, int from, boolean mixed, Advice advice) {
        String text = input.text;
        Count blamed = mixed ? counts.get(0) : null;
        StringBuilder counting = new StringBuilder(text);
        for (int i = counts.size() - 1; i >= 0; i--) {
            Count count = counts.get(i);
            blamed = count.futile && !mixed ? count : blamed;
            counting.insert(count.to, mixed ? ")" : "");
            if (count.futile) {
                counting.insert(count.afterNumber, ')').insert(count.number, '(');
            }
            counting.insert(count.from, mixed ? "(" : "");
        }
        if (blamed != null) {
            // Among other counts, only the one term becomes a check.
            String total = mixed || counts.size() == 1
                    ? wrapped(text, from, blamed.sign)
                    : wrapped(wrapped(text, blamed.from, blamed.sign), blamed.from, blamed.to + 2);
            throw refusal(input.position(blamed.sign), advice.either(total, counting.toString()));
        }
    }

    /** The text with parentheses around a part of it. */
    static String wrapped(String text, int from, int to) {
        String part = text.substring(from, to).trim();
        int start = text.indexOf(part, from);
        return text.substring(0, start) + "(" + part + ")" + text.substring(start + part.length());
    }

    /** The refusal of a count that became futile when its names were bound. */
    static Stop futile(Node term, int position) {
        String text = term.toString();
        int sign = Math.max(text.lastIndexOf(">="), text.lastIndexOf("<="));
        return refusal(position, wrapped(text, 0, sign) + " or " + wrapped(text, sign + 2, text.length()));
    }

    static Stop refusal(int position, String spelling) {
        return new Stop(NotationReason.COUNT_OR_TOTAL.refuse(position, spelling));
    }
}
