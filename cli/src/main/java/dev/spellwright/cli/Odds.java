package dev.spellwright.cli;

import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * An expression's odds, with the part of them worth drawing.
 *
 * @param low the least total to draw
 * @param high the greatest total to draw
 */
record Odds(String name, IntDistribution exact, int low, int high) {
    static final int ROWS = 40;
    private static final double TAIL = 0.0005;

    /** A wide spread loses its thin tails, which would squeeze the rest into a few rows. */
    static Odds of(DiceExpression dice, IntDistribution exact) {
        boolean wide = exact.values().size() > ROWS;
        return new Odds(
                Text.oneLine(dice.toString()),
                exact,
                wide ? exact.quantile(TAIL) : exact.min(),
                wide ? exact.quantile(1 - TAIL) : exact.max());
    }

    /** The totals to draw, in at most so many runs of equal length. */
    Seq<Seq<Integer>> runs(int most) {
        Seq<Integer> drawn = Vector.ofAll(exact.values()).filter(total -> total >= low && total <= high);
        return Vector.ofAll(drawn.grouped((drawn.size() + most - 1) / most));
    }

    /** The chance of a total within the bounds, both included. */
    Fraction between(int least, int most) {
        return exact.chanceThat(total -> total >= least && total <= most);
    }
}
