package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Ratio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A function of one part. */
enum Unary {
    NEGATE,
    ABS,
    FLOOR,
    CEIL,
    ROUND;

    Node of(Node inner, int at, Limits limits) {
        Range range = Range.UNKNOWN;
        if (!inner.is(Node.OPEN)) {
            Range given = inner.range();
            List<Ratio> results = new ArrayList<>();
            for (Ratio value : this == ABS ? Range.landmarks(inner, 0) : Arrays.asList(given.least(), given.most())) {
                results.add(apply(value));
            }
            range = Range.of(results, given.bottom());
        }
        boolean fractional = inner.is(Node.FRACTIONAL) && (this == NEGATE || this == ABS);
        return limits.fitting(
                fractional ? new FractionalCall(this, inner, at, range) : new Call(this, inner, at, range), at);
    }

    Ratio apply(Ratio value) {
        return switch (this) {
            case NEGATE -> value.negated();
            case ABS -> value.top() < 0 ? value.negated() : value;
            case FLOOR -> Ratio.of(value.floor());
            case CEIL -> Ratio.of(value.ceiling());
            case ROUND -> Ratio.of(value.nearest());
        };
    }

    void write(Node inner, Writer text) {
        if (this != NEGATE) {
            text.add(name().toLowerCase(Locale.ROOT)).add("(").add(inner).add(")");
        } else if (!inner.is(Node.ROLLED) && inner.min < 0 && isBare(inner)) {
            // A name was bound to a negative number, and two minuses together would read as none.
            text.add("-(").add(inner).add(")");
        } else {
            text.add("-").add(inner);
        }
    }

    private static boolean isBare(Node part) {
        return (part instanceof Labelled labelled ? labelled.inner : part) instanceof Constant;
    }
}
