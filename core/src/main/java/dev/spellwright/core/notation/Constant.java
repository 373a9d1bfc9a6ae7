package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A whole number. Under a minus it may be 2^31, which the cast and the negation together make the least int. */
final class Constant extends Node {
    Constant(long value) {
        super(value, value);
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
    void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {}

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        text.append(min);
    }
}
