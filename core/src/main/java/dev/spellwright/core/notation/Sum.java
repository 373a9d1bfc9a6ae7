package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import java.util.function.Supplier;

/** One part plus another. */
final class Sum extends Operation {
    private final boolean difference;

    /** In a difference, the right part is already a {@link Negation}. */
    Sum(Node left, Node right, boolean difference) {
        super(left, right, left.min + right.min, left.max + right.max);
        this.difference = difference;
    }

    @Override
    int roll(Tray tray) {
        return left.roll(tray) + right.roll(tray);
    }

    @Override
    Polynomial odds(Meter meter) {
        SumOdds sum = new SumOdds(meter);
        addEachTo(sum, meter);
        return sum.total();
    }

    /** In the order written, in which every running total is known to fit an int. */
    private void addEachTo(SumOdds sum, Meter meter) {
        if (left instanceof Sum earlier) {
            earlier.addEachTo(sum, meter);
        } else {
            left.addTo(sum, false, meter);
        }
        right.addTo(sum, false, meter);
    }

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        left.write(text, notes);
        if (difference) {
            ((Negation) right).inner.write(text.append(" - "), notes);
        } else {
            right.write(text.append(" + "), notes);
        }
    }
}
