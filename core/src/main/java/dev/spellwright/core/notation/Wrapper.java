package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import io.vavr.control.Option;
import java.util.function.BiConsumer;

/** Notation around a part that leaves its value as it is. */
abstract class Wrapper extends Node {
    final Node inner;

    Wrapper(Node inner) {
        super(inner.min, inner.max);
        this.inner = inner;
    }

    @Override
    final int roll(Tray tray) {
        return inner.roll(tray);
    }

    @Override
    final Polynomial odds(Meter meter) {
        return inner.odds(meter);
    }

    @Override
    final void addTo(SumOdds sum, boolean negated, Meter meter) {
        inner.addTo(sum, negated, meter);
    }

    @Override
    void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {
        inner.forEachTerm(label, visitor);
    }
}
