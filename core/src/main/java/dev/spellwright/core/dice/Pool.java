package dev.spellwright.core.dice;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.rules.Require;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Like dice that a rule rolls together and sees as one total. Keep a pool in a constant, since it remembers its odds. It
 * has one die of any size, or up to 100 dice of up to 100 sides.
 */
public final class Pool {
    private static final int MAX = 100;

    private final int count;
    private final Die die;
    private final int @Nullable [] scores;
    private @Nullable IntDistribution odds;

    private Pool(int count, Die die, int @Nullable [] scores) {
        this.count = count;
        this.die = die;
        this.scores = scores;
    }

    /** A pool whose total is the sum of its faces. */
    public static Pool of(int count, Die die) {
        Require.range("count", count, 1, MAX);
        if (count > 1 && die.sides() > MAX) {
            throw new InvalidValueException("die", "must have at most " + MAX + " sides in a pool of several");
        }
        return new Pool(count, die, null);
    }

    /** This pool with a score for each face, from -100 to 100, summed in place of the faces. */
    public Pool scoring(IntUnaryOperator score) {
        int[] table = new int[die.sides()];
        for (int side = 0; side < table.length; side++) {
            table[side] = Require.range("score", score.applyAsInt(die.lowest() + side), -MAX, MAX);
        }
        return new Pool(count, die, table);
    }

    /** How many dice are rolled. */
    public int count() {
        return count;
    }

    /** The kind of die. */
    public Die die() {
        return die;
    }

    /** What a face adds to the total. */
    public int score(int face) {
        return scores == null ? face : scores[face - die.lowest()];
    }

    /** The exact odds of each total. */
    public IntDistribution odds() {
        // A race only finds the same immutable value twice.
        IntDistribution known = odds;
        if (known == null) {
            // A pool's own limits keep its odds small.
            Meter meter = new Meter(Long.MAX_VALUE);
            SumOdds sum = new SumOdds(meter);
            var faces = new DieOdds.Faces(die.lowest(), die.sides());
            sum.add(count, DieOdds.scoring(faces, this::score, meter), Polynomial.ONE);
            known = sum.total().finish(meter, IntDistribution::of);
            odds = known;
        }
        return known;
    }

    /** The dice in notation, such as "4dF". */
    @Override
    public String toString() {
        return count + die.toString();
    }
}
