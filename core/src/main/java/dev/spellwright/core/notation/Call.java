package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.SumOdds;

/** A function that gives a whole number: a rounding, or the negative or size of a whole part. */
final class Call extends Node {
    private final Unary function;
    private final Node inner;
    private final int at;

    Call(Unary function, Node inner, int at, Range range) {
        super(inner.traits & ~FRACTIONAL, range.least().floor(), range.most().floor());
        this.function = function;
        this.inner = inner;
        this.at = at;
    }

    private int apply(Ratio value) {
        return (int) function.apply(value).top();
    }

    @Override
    int roll(Tray tray) {
        return function == Unary.NEGATE ? -inner.roll(tray) : apply(inner.rollRatio(tray));
    }

    @Override
    Polynomial odds(Meter meter) {
        return function == Unary.NEGATE
                ? inner.odds(meter).negated(meter)
                : inner.ratioOdds(meter).rounded(this::apply, (int) min, (int) max, meter);
    }

    @Override
    void addTo(SumOdds sum, boolean negated, Meter meter) {
        if (function == Unary.NEGATE) {
            inner.addTo(sum, !negated, meter);
        } else {
            super.addTo(sum, negated, meter);
        }
    }

    @Override
    Node rebuilt(Binding binding) {
        return function.of(inner.bound(binding), at, binding);
    }

    @Override
    void write(Writer text) {
        function.write(inner, text);
    }
}
