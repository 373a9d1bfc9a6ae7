package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import dev.spellwright.core.dice.Die;

/** A known number of like dice, with their modifiers. */
abstract class Term extends Node {
    final int count;
    final Die die;

    Term(int count, Die die, long min, long max) {
        super(ROLLED, min, max);
        this.count = count;
        this.die = die;
    }

    /** The modifiers must have been checked against these dice. */
    static Term of(int count, Die die, Modifiers modifiers) {
        return modifiers.isEmpty() ? new Plain(count, die) : Modified.of(count, die, modifiers);
    }

    abstract Modifiers modifiers();

    /** Whether it counts several dice against a target that all of them meet, or none. */
    boolean isSettled() {
        return false;
    }

    @Override
    final Polynomial odds(Meter meter) {
        return TermOdds.of(this, meter);
    }

    @Override
    final void addTo(SumOdds sum, boolean negated, Meter meter) {
        TermOdds.addTo(sum, this, negated, meter);
    }

    @Override
    final void write(Writer text) {
        modifiers().write(text.add(count + die.toString()), isSettled());
    }
}
