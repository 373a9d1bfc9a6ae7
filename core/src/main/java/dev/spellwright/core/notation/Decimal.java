package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;

/** A number with a decimal point, such as 1.5. */
final class Decimal extends Fractional {
    private final Ratio value;

    /** The denominator is a power of ten. */
    Decimal(Ratio value) {
        super(0, new Range(value, value, value.bottom()));
        this.value = value;
    }

    @Override
    Ratio rollRatio(Tray tray) {
        return value;
    }

    @Override
    RatioOdds ratioOdds(Meter meter) {
        return RatioOdds.certain(value);
    }

    @Override
    void write(Writer text) {
        // The denominator's leading 1 keeps the zeros after the point.
        String places = Long.toString(value.bottom() + value.top() % value.bottom());
        text.add(value.floor() + "." + places.substring(1));
    }
}
