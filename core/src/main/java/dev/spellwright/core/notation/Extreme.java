package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Pairs;
import dev.spellwright.core.arithmetic.Polynomial;

/** The lesser or the greater of two parts. */
final class Extreme extends Operation {
    Extreme(Operator operator, Node left, Node right, int at) {
        super(operator, left, right, at, pick(operator, left.min, right.min), pick(operator, left.max, right.max));
    }

    private static long pick(Operator operator, long a, long b) {
        return operator == Operator.MAX ? Math.max(a, b) : Math.min(a, b);
    }

    @Override
    int roll(Tray tray) {
        return (int) pick(operator, left.roll(tray), right.roll(tray));
    }

    @Override
    Polynomial odds(Meter meter) {
        return Pairs.extreme(left.odds(meter), right.odds(meter), operator == Operator.MAX, meter);
    }
}
