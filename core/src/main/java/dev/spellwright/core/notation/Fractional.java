package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;

/** A part that has no whole value until something around it rounds it. */
abstract class Fractional extends Node {
    private final Range range;

    Fractional(int traits, Range range) {
        super(traits | FRACTIONAL, range.least().floor(), range.most().ceiling());
        this.range = range;
    }

    @Override
    final int roll(Tray tray) {
        throw new IllegalStateException(this + " is not rounded");
    }

    @Override
    final Polynomial odds(Meter meter) {
        throw new IllegalStateException(this + " is not rounded");
    }

    @Override
    final Range range() {
        return range;
    }

    @Override
    abstract Ratio rollRatio(Tray tray);

    @Override
    abstract RatioOdds ratioOdds(Meter meter);
}
