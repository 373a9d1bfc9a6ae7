package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A part with a minus before it. A difference is a {@link Sum} with one of these on its right. */
final class Negation extends Node {
    final Node inner;

    Negation(Node inner) {
        super(-inner.max, -inner.min);
        this.inner = inner;
    }

    @Override
    int roll(Tray tray) {
        return -inner.roll(tray);
    }

    @Override
    Polynomial odds(Meter meter) {
        return inner.odds(meter).negated(meter);
    }

    @Override
    void addTo(SumOdds sum, boolean negated, Meter meter) {
        inner.addTo(sum, !negated, meter);
    }

    @Override
    void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {
        inner.forEachTerm(label, visitor);
    }

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        inner.write(text.append('-'), notes);
    }
}
