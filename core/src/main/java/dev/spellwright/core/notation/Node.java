package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A part of an expression. Its bounds are exact, and the parser refuses those beyond an int, so no roll wraps. */
abstract class Node {
    final long min;
    final long max;

    Node(long min, long max) {
        this.min = min;
        this.max = max;
    }

    abstract int roll(Tray tray);

    abstract Polynomial odds(Meter meter);

    /** Adds this part to a sum, or takes it away. Dice go in as dice, since their odds are quicker found together. */
    void addTo(SumOdds sum, boolean negated, Meter meter) {
        Polynomial odds = odds(meter);
        sum.add(negated ? odds.negated(meter) : odds);
    }

    /** Visits the terms of dice from left to right, each with the nearest label. */
    abstract void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor);

    /** Writes the standard spelling, asking for a note to put after each term of dice. */
    abstract void write(StringBuilder text, Supplier<String> notes);

    @Override
    public final String toString() {
        StringBuilder text = new StringBuilder();
        write(text, () -> "");
        return text.toString();
    }
}
