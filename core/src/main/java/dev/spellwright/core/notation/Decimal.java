package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;

/** A number with a decimal point, such as 1.5. */
final class Decimal extends Fractional {
    private final Ratio value;

    /** The denominator is a power of ten. */
    private Decimal(Ratio value) {
        super(0, new Range(value, value, value.bottom()));
        this.value = value;
    }

    /** Reads from the point, which follows the whole part. */
    static Decimal read(Input input, long whole, int at) {
        int point = input.index();
        input.advance();
        if (!input.atDigit()) {
            throw input.unexpected(point);
        }
        Ratio value = input.fitting(new Constant(whole), at).range().least();
        while (input.atDigit()) {
            if (value.bottom() > Integer.MAX_VALUE / 10) {
                throw input.refuse(NotationReason.TOO_FINE, point);
            }
            value = new Ratio(value.top() * 10 + (input.peek() - '0'), value.bottom() * 10);
            input.advance();
        }
        return new Decimal(value);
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
