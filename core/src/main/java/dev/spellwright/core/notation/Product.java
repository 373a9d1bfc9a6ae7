package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Pairs;
import dev.spellwright.core.arithmetic.Polynomial;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;

/** One part times another. */
final class Product extends Operation {
    Product(Node left, Node right) {
        super(left, right, corner(left, right, Math::min), corner(left, right, Math::max));
    }

    private static long corner(Node a, Node b, LongBinaryOperator extreme) {
        return extreme.applyAsLong(
                extreme.applyAsLong(a.min * b.min, a.min * b.max), extreme.applyAsLong(a.max * b.min, a.max * b.max));
    }

    @Override
    int roll(Tray tray) {
        return left.roll(tray) * right.roll(tray);
    }

    @Override
    Polynomial odds(Meter meter) {
        return Pairs.combine(left.odds(meter), right.odds(meter), (a, b) -> a * b, (int) min, (int) max, meter);
    }

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        left.write(text, notes);
        right.write(text.append(" * "), notes);
    }
}
