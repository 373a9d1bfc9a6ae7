package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;
import dev.spellwright.core.arithmetic.SumOdds;

/** Notation around a part that leaves its value as it is. */
abstract class Wrapper extends Node {
    final Node inner;

    Wrapper(Node inner) {
        super(inner.traits, inner.min, inner.max);
        this.inner = inner;
    }

    @Override
    int roll(Tray tray) {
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
    final Range range() {
        return inner.range();
    }

    @Override
    Ratio rollRatio(Tray tray) {
        return inner.rollRatio(tray);
    }

    @Override
    final RatioOdds ratioOdds(Meter meter) {
        return inner.ratioOdds(meter);
    }
}
