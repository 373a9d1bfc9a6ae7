package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;

/** One part plus or minus another. */
final class Sum extends Operation {
    Sum(Operator operator, Node left, Node right, int at) {
        super(
                operator,
                left,
                right,
                at,
                left.min + (operator == Operator.PLUS ? right.min : -right.max),
                left.max + (operator == Operator.PLUS ? right.max : -right.min));
    }

    @Override
    int roll(Tray tray) {
        return operator == Operator.PLUS ? left.roll(tray) + right.roll(tray) : left.roll(tray) - right.roll(tray);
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
        right.addTo(sum, operator == Operator.MINUS, meter);
    }
}
