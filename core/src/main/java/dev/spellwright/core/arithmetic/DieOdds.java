package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The odds of what a single die adds. Equal weights share one number, so even the largest die is small. */
public final class DieOdds {
    /** Consecutive whole numbers, each as likely. */
    public record Faces(int lowest, int sides) {
        int highest() {
            return lowest + sides - 1;
        }
    }

    private DieOdds() {}

    public static Polynomial plain(Faces die, Meter meter) {
        return Polynomial.dense(die.lowest(), filled(die, BigInteger.ONE, meter));
    }

    /** The scores must lie about as close together as the faces do. */
    public static Polynomial scoring(Faces die, IntUnaryOperator score, Meter meter) {
        Work.charge(meter, Work.slots(die.sides()));
        int[] scores = new int[die.sides()];
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int side = 0; side < scores.length; side++) {
            scores[side] = score.applyAsInt(die.lowest() + side);
            least = Math.min(least, scores[side]);
            most = Math.max(most, scores[side]);
        }
        int[] faces = new int[most - least + 1];
        for (int each : scores) {
            faces[each - least]++;
        }
        BigInteger[] weights = new BigInteger[faces.length];
        Arrays.setAll(weights, i -> BigInteger.valueOf(faces[i]));
        return Polynomial.dense(least, weights);
    }

    /** A face up to {@code atMost} is rolled again once. */
    public static Polynomial rerolling(Faces die, int atMost, Meter meter) {
        int low = (int) Math.max(0, Math.min(die.sides(), (long) atMost - die.lowest() + 1));
        BigInteger[] weights = filled(die, BigInteger.valueOf((long) low + die.sides()), meter);
        Arrays.fill(weights, 0, low, BigInteger.valueOf(low));
        return Polynomial.dense(die.lowest(), weights);
    }

    /** The top face is rolled again and added, up to a number of times. */
    public static Polynomial exploding(Faces die, int most, Meter meter) {
        int span = most * die.highest() + die.sides();
        // Twice over, since the weights are long enough that merely adding them up takes a while.
        Work.charge(meter, 2 * Work.slots(span));
        BigInteger[] weights = new BigInteger[span];
        weights[span - 1] = BigInteger.ONE;
        BigInteger weight = BigInteger.ONE;
        for (int explosions = most; explosions >= 0; explosions--) {
            for (int side = 0; side < die.sides() - 1; side++) {
                // Only a Fudge die can reach one total by two numbers of explosions.
                int slot = explosions * die.highest() + side;
                weights[slot] = weights[slot] == null ? weight : weights[slot].add(weight);
            }
            weight = weight.multiply(BigInteger.valueOf(die.sides()));
        }
        return Polynomial.dense(die.lowest(), weights);
    }

    /** {@code sides - x^highest}, since each explosion repeats the odds further up, divided by the sides. */
    public static Polynomial patternOfExploding(Faces die) {
        return new Polynomial(
                new int[] {0, die.highest()},
                new BigInteger[] {BigInteger.valueOf(die.sides()), BigInteger.ONE.negate()});
    }

    private static BigInteger[] filled(Faces die, BigInteger weight, Meter meter) {
        Work.charge(meter, Work.slots(die.sides()));
        BigInteger[] weights = new BigInteger[die.sides()];
        Arrays.fill(weights, weight);
        return weights;
    }
}
