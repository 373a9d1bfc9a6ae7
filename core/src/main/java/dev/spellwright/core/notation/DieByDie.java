package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.Power;
import dev.spellwright.core.arithmetic.SumOdds;
import dev.spellwright.core.dice.Die;
import java.util.ArrayList;
import java.util.List;

/** A term in which each die adds its own value, whatever the others show. */
abstract class DieByDie extends Term {
    DieByDie(int count, Die die, long leastOfOne, long mostOfOne) {
        super(count, die, count * leastOfOne, count * mostOfOne);
    }

    /** The odds of what one die adds. */
    abstract Polynomial oddsOfOne(Meter meter);

    /** What becomes of a face, after its die has already been thrown so many times. */
    abstract Face face(int shown, int earlierThrows);

    /** See {@link Power}. */
    Polynomial pattern() {
        return Polynomial.ONE;
    }

    @Override
    final List<Face> read(int[] faces, int from) {
        List<Face> read = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int earlierThrows = 0;
            Face face;
            do {
                face = face(faces[from + read.size()], earlierThrows++);
                read.add(face);
            } while (face.fate() == Face.Fate.EXPLODED || face.fate() == Face.Fate.REROLLED);
        }
        return read;
    }

    @Override
    final Polynomial odds(Meter meter) {
        SumOdds sum = new SumOdds(meter);
        addTo(sum, false, meter);
        return sum.total();
    }

    @Override
    final void addTo(SumOdds sum, boolean negated, Meter meter) {
        if (count == 0) {
            return;
        }
        Polynomial one = oddsOfOne(meter);
        sum.add(count, negated ? one.negated(meter) : one, negated ? pattern().negated(meter) : pattern());
    }
}
