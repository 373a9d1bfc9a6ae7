package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;

/** A whole number. Under a minus it may be 2^31, which the cast and the negation together make the least int. */
final class Constant extends Node {
    Constant(long value) {
        super(0, value, value);
    }

    /** A part as one number, if it has neither dice nor names. Otherwise it loses only the parentheses around it. */
    static Node folding(Node part) {
        if (part.is(OPEN | ROLLED)) {
            return Parentheses.within(part);
        }
        return part instanceof Constant ? part : new Constant(part.min);
    }

    @Override
    int roll(Tray tray) {
        return (int) min;
    }

    @Override
    Polynomial odds(Meter meter) {
        return Polynomial.certain((int) min);
    }

    @Override
    void write(Writer text) {
        text.add(Long.toString(min));
    }
}
