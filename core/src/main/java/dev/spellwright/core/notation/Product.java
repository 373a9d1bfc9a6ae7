package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Pairs;
import dev.spellwright.core.arithmetic.Polynomial;

/** One part times another. */
final class Product extends Operation {
    Product(Node a, Node b, int at) {
        super(
                Operator.TIMES,
                a,
                b,
                at,
                Math.min(Math.min(a.min * b.min, a.min * b.max), Math.min(a.max * b.min, a.max * b.max)),
                Math.max(Math.max(a.min * b.min, a.min * b.max), Math.max(a.max * b.min, a.max * b.max)));
    }

    @Override
    int roll(Tray tray) {
        return left.roll(tray) * right.roll(tray);
    }

    @Override
    Polynomial odds(Meter meter) {
        return Pairs.combine(left.odds(meter), right.odds(meter), (a, b) -> a * b, (int) min, (int) max, meter);
    }
}
