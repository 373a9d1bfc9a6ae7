package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;
import dev.spellwright.core.arithmetic.SumOdds;

/**
 * A part of an expression. Parts are made through {@link Limits}, by parsing and by binding alike, so no roll of one
 * wraps. While a part has a name in it, its bounds mean nothing and it is never rolled.
 */
abstract class Node {
    /** It holds a name with no value. */
    static final int OPEN = 1;

    /** It holds dice. */
    static final int ROLLED = 2;

    /** It holds a division or a decimal that nothing has rounded, so only its methods for fractions may be called. */
    static final int FRACTIONAL = 4;

    final int traits;
    final long min;
    final long max;

    Node(int traits, long min, long max) {
        this.traits = traits;
        this.min = min;
        this.max = max;
    }

    final boolean is(int trait) {
        return (traits & trait) != 0;
    }

    abstract int roll(Tray tray);

    abstract Polynomial odds(Meter meter);

    /** Adds this part to a sum, or takes it away. Dice go in as dice, since their odds are quicker found together. */
    void addTo(SumOdds sum, boolean negated, Meter meter) {
        Polynomial odds = odds(meter);
        sum.add(negated ? odds.negated(meter) : odds);
    }

    Range range() {
        return new Range(Ratio.of(min), Ratio.of(max), 1);
    }

    Ratio rollRatio(Tray tray) {
        return Ratio.of(roll(tray));
    }

    RatioOdds ratioOdds(Meter meter) {
        return RatioOdds.of(odds(meter));
    }

    /** This part with the values put in. */
    final Node bound(Binding binding) {
        return is(OPEN) ? rebuilt(binding) : this;
    }

    /** Made again from its bound parts. A part that is never open has nothing to do. */
    Node rebuilt(Binding binding) {
        return this;
    }

    /** Writes the standard spelling. */
    abstract void write(Writer text);

    @Override
    public final String toString() {
        return new Writer(part -> "").add(this).toString();
    }
}
