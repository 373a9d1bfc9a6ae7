package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The odds of the best few of many like dice, whatever their odds. A die's values are put in ranks from worst to best,
 * each with a score. Of three methods, the one with the least work is taken.
 */
public final class RankOdds {
    private final int count;
    private final int kept;
    private final Meter meter;
    /** The ranks from the lowest score, which is made 0. */
    private final Polynomial die;

    private final boolean bestIsHighest;
    private final double bits;
    private final double totals;

    private RankOdds(int count, int kept, Polynomial die, boolean bestIsHighest, Meter meter) {
        this.count = count;
        this.kept = kept;
        this.meter = meter;
        this.die = die;
        this.bestIsHighest = bestIsHighest;
        this.bits = count * Work.log2(die.total(meter).doubleValue());
        this.totals = (double) kept * die.max() + 1;
    }

    /** The sum of the scores of the dice kept. A score only rises or only falls with the value. */
    public static Polynomial keeping(
            int count, Polynomial values, int kept, boolean highest, IntUnaryOperator score, Meter meter) {
        if (kept == 0) {
            return Polynomial.ONE;
        }
        Polynomial scores = values.map(score, meter);
        if (kept == count || scores.size() == 1) {
            return SumOdds.of(kept, scores, Polynomial.ONE, meter);
        }
        boolean rising = score.applyAsInt(values.min()) < score.applyAsInt(values.max());
        return new RankOdds(count, kept, scores.fromZero(meter), highest == rising, meter)
                .quickest()
                .shifted(kept * scores.min(), meter);
    }

    private Polynomial quickest() {
        double byDropping = workOfDropping();
        boolean fair = die.stepCount() == 2;
        double byKeeping = fair ? KeepOdds.work(count, die.size(), kept) : workOfKeeping();
        if (byDropping < byKeeping) {
            Work.foresee(meter, byDropping / 2);
            // The result, and one power at a time.
            Work.charge(meter, Work.slots(totals) + 2 * totals * Work.keeping(bits));
            return byDropping();
        }
        Work.charge(meter, byKeeping);
        if (!fair) {
            return byKeeping();
        }
        Polynomial highest = KeepOdds.highest(count, die.size(), kept);
        // The lowest dice are the highest of a die numbered backwards.
        return bestIsHighest ? highest : highest.negated(meter).shifted(highest.max(), meter);
    }

    private int index(int rank) {
        return bestIsHighest ? rank : die.size() - 1 - rank;
    }

    private double workOfKeeping() {
        double ranks = die.size();
        // The best rank finds one sum waiting, and the worst passes none on.
        double passedOn = (ranks - 2) * die.max() / 2 * kept * kept * kept / 6 + ranks * kept * kept;
        double finished = ranks * die.max() / 2 * kept * kept / 2;
        double keptBits = bits * kept / count + kept * Work.log2(count);
        double held = totals * kept / 2;
        return Work.slots(totals + 2 * held)
                + totals * Work.keeping(bits)
                + held * Work.keeping(keptBits / 2)
                + passedOn * Work.multiplying(keptBits / 2, keptBits / 4)
                + finished * Work.multiplying(bits, keptBits / 2)
                + ranks * kept * (kept * Work.multiplying(bits, keptBits / 2) + Work.multiplying(bits, bits));
    }

    /** From the best rank down, keeps the sums of fewer than {@code kept} dice that are all better than this rank. */
    private Polynomial byKeeping() {
        @Nullable BigInteger[] result = new BigInteger[(int) totals];
        @Nullable BigInteger[][] sums = new BigInteger[kept][];
        Arrays.setAll(sums, placed -> new BigInteger[placed * die.max() + 1]);
        sums[0][0] = BigInteger.ONE;
        BigInteger worse = die.total(meter);
        for (int rank = die.size() - 1; rank >= 0; rank--) {
            int score = die.values[index(rank)];
            BigInteger weight = die.weights[index(rank)];
            BigInteger noBetter = worse;
            worse = worse.subtract(weight);
            BigInteger restWorse = worse.pow(count - kept + 1);
            BigInteger all = noBetter.pow(count - kept);
            for (int placed = kept - 1; placed >= 0; placed--) {
                BigInteger[] choices = KeepOdds.binomials(count - placed, kept - placed - 1);
                BigInteger power = BigInteger.ONE;
                BigInteger tooFew = BigInteger.ZERO;
                for (int here = 0; here < choices.length; here++) {
                    BigInteger ways = choices[here].multiply(power);
                    tooFew = tooFew.multiply(worse).add(ways);
                    power = power.multiply(weight);
                    if (here > 0 && rank > 0) {
                        addTo(sums[placed + here], sums[placed], here * score, ways);
                    }
                }
                all = all.multiply(noBetter);
                addTo(result, sums[placed], (kept - placed) * score, all.subtract(tooFew.multiply(restWorse)));
            }
        }
        return Polynomial.dense(0, result);
    }

    private static void addTo(@Nullable BigInteger[] target, @Nullable BigInteger[] part, int shift, BigInteger ways) {
        for (int i = 0; i < part.length; i++) {
            BigInteger weight = part[i];
            if (weight != null) {
                target[i + shift] = Gather.sum(target[i + shift], weight.multiply(ways));
            }
        }
    }

    private double workOfDropping() {
        double terms = 3.0 * die.stepCount();
        double ofATotal = (terms + 2) * Work.multiplying(bits, bits / count) + Work.dividing(bits, bits / count);
        double ofAPower = 2 * Work.slots(die.size()) + Work.multiplying(bits, bits) + 50 * Work.slots(terms);
        return Work.slots(totals)
                + totals * Work.keeping(bits)
                + (double) die.size() * (count - kept) * (ofAPower + count / 2.0 * die.max() * ofATotal);
    }

    /**
     * Say that {@code k} dice are worse than a rank, fewer than are dropped. The others are a power of the die cut off at
     * that rank. Where one of them is on it, the rest of the dropped dice have its score; where none is, they are counted
     * again for the next rank, and so are taken away there.
     */
    private Polynomial byDropping() {
        int dropped = count - kept;
        @Nullable BigInteger[] result = new BigInteger[(int) totals];
        BigInteger[] choices = KeepOdds.binomials(count, dropped - 1);
        addPower(result, die, count, BigInteger.ONE, dropped, 0);
        BigInteger worse = BigInteger.ZERO;
        for (int rank = 1; rank < die.size(); rank++) {
            worse = worse.add(die.weights[index(rank - 1)]);
            Polynomial rest = die.beyond(die.values[index(rank - 1)], bestIsHighest, meter);
            for (int k = 0; k < dropped; k++) {
                addPower(result, rest, count - k, choices[k].multiply(worse.pow(k)), dropped - k, rank);
            }
        }
        return Polynomial.dense(0, result);
    }

    private void addPower(
            @Nullable BigInteger[] result, Polynomial rest, int dice, BigInteger ways, int dropped, int rank) {
        Polynomial power = Power.of(dice, rest, Polynomial.ONE, meter).solveInPassing(meter);
        Work.charge(meter, power.size() * Work.multiplying(bits, ways.bitLength()));
        long least = (long) dice * rest.min();
        for (int i = 0; i < power.size(); i++) {
            BigInteger weight = Gather.product(power.weights[i], ways);
            addWithin(result, least + power.values[i] - (long) dropped * die.values[index(rank)], weight);
            if (rank > 0) {
                long slot = least + power.values[i] - (long) dropped * die.values[index(rank - 1)];
                addWithin(result, slot, weight.negate());
            }
        }
    }

    /** Weights beyond the possible totals cancel out. */
    private static void addWithin(@Nullable BigInteger[] result, long slot, BigInteger weight) {
        if (slot >= 0 && slot < result.length) {
            result[(int) slot] = Gather.sum(result[(int) slot], weight);
        }
    }
}
