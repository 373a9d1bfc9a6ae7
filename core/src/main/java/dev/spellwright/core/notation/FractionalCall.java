package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;

/** The negative or the size of a fraction. */
final class FractionalCall extends Fractional {
    private final Unary function;
    private final Node inner;
    private final int at;

    FractionalCall(Unary function, Node inner, int at, Range range) {
        super(inner.traits, range);
        this.function = function;
        this.inner = inner;
        this.at = at;
    }

    @Override
    Ratio rollRatio(Tray tray) {
        return function.apply(inner.rollRatio(tray));
    }

    @Override
    RatioOdds ratioOdds(Meter meter) {
        return inner.ratioOdds(meter).map(function::apply, meter);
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
