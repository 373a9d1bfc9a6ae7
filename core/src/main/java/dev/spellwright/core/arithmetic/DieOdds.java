package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The odds of what a single die adds. Equal weights share one number, so even the largest die is small. */
public final class DieOdds {
    /** Consecutive whole numbers, each as likely. */
    public record Faces(int lowest, int sides) {}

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

    /** The faces from {@code from} to {@code to}, which the die has, are rolled again once. */
    public static Polynomial rerolling(Faces die, int from, int to, Meter meter) {
        int rerolled = to - from + 1;
        BigInteger[] weights = filled(die, BigInteger.valueOf((long) rerolled + die.sides()), meter);
        Arrays.fill(weights, from - die.lowest(), to - die.lowest() + 1, BigInteger.valueOf(rerolled));
        return Polynomial.dense(die.lowest(), weights);
    }

    /** The sum of the scores when the greatest value is rolled again, up to a number of times. */
    public static Polynomial exploding(Polynomial die, IntUnaryOperator score, int most, Meter meter) {
        int step = score.applyAsInt(die.max());
        Polynomial ending = die.beyond(die.max(), false, meter).map(score, meter);
        BigInteger top = die.weightOf(die.max());
        BigInteger all = die.total(meter);
        Blend runs = new Blend();
        for (int explosions = 0; explosions <= most; explosions++) {
            runs.add(
                    ending.shifted(explosions * step, meter),
                    top.pow(explosions).multiply(all.pow(most - explosions)));
        }
        runs.add(Polynomial.certain((most + 1) * step), top.pow(most + 1));
        return runs.total(meter);
    }

    /** Each explosion repeats the odds a step further up, times the chance of the greatest value. See {@link Power}. */
    public static Polynomial patternOfExploding(Polynomial die, int step, Meter meter) {
        BigInteger[] weights = {die.total(meter), die.weightOf(die.max()).negate()};
        return step == 0 ? Polynomial.ONE : new Polynomial(new int[] {0, step}, weights);
    }

    private static BigInteger[] filled(Faces die, BigInteger weight, Meter meter) {
        Work.charge(meter, Work.slots(die.sides()));
        BigInteger[] weights = new BigInteger[die.sides()];
        Arrays.fill(weights, weight);
        return weights;
    }
}
