package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * The odds of the highest few of many dice, in time that grows with the sides and the square of the dice kept.
 *
 * <p>Number the faces from 0. Say that the lowest kept die shows {@code t}, and {@code j} dice show more. Each of those
 * is {@code t} plus a die of the {@code s} faces above it, whose polynomial is {@code (1 - x^s) * x / (1 - x)}. So the
 * odds are the sum over {@code t} and {@code j} of {@code ways(t, j) * x^(kept * t) * (1 - x^s)^j * (x / (1 - x))^j}. The
 * last factor is a running sum and does not depend on {@code t}, so Horner's rule in {@code j} applies it to all at once.
 */
final class KeepOdds {
    private KeepOdds() {}

    /** The total above the least possible, for {@code kept} from 1 to {@code count - 1}. The caller pays its work. */
    static Polynomial highest(int count, int sides, int kept) {
        int dropped = count - kept;
        // For each t, the ways for the dice not above t to have no more than the dropped ones below it.
        BigInteger[] ways = new BigInteger[sides];
        BigInteger[] oneTooManyBelow = new BigInteger[sides];
        for (int t = 0; t < sides; t++) {
            ways[t] = BigInteger.valueOf(t + 1L).pow(dropped);
            oneTooManyBelow[t] = t == 0 ? BigInteger.ZERO : ways[t - 1].multiply(BigInteger.valueOf(t));
        }
        BigInteger[] weights = new BigInteger[kept * (sides - 1) + 1];
        Arrays.fill(weights, BigInteger.ZERO);
        BigInteger[] choicesAbove = binomials(count, kept - 1);
        BigInteger choicesBelow = BigInteger.ONE;
        for (int j = kept - 1; j >= 0; j--) {
            sumAndShift(weights);
            BigInteger[] expansion = binomials(j, j);
            for (int t = 0; t < sides; t++) {
                ways[t] = ways[t].multiply(BigInteger.valueOf(t + 1L))
                        .subtract(oneTooManyBelow[t].multiply(choicesBelow));
                BigInteger scale = ways[t].multiply(choicesAbove[j]);
                for (int i = 0; i <= j; i++) {
                    int slot = kept * t + i * (sides - 1 - t);
                    BigInteger term = scale.multiply(expansion[i]);
                    weights[slot] = i % 2 == 0 ? weights[slot].add(term) : weights[slot].subtract(term);
                }
            }
            choicesBelow = scaled(choicesBelow, count - j, kept - j);
        }
        return Polynomial.dense(0, weights);
    }

    static double work(int count, int sides, int kept) {
        double bits = count * Work.log2(sides) + kept;
        double totals = kept * (sides - 1.0) + 1;
        double choiceBits = Math.min(count, kept * Work.log2(count));
        double memory = Work.slots(totals) + (totals + 2.0 * sides) * Work.keeping(bits);
        double workOfAFace = 3 * Work.multiplying(bits, choiceBits) + kept / 2.0 * Work.multiplying(bits, kept);
        double workOfAPass = totals * Work.adding(bits) + sides * workOfAFace + kept * Work.dividing(kept, 1);
        return memory + sides * Work.multiplying(bits, bits) + kept * workOfAPass;
    }

    /** Multiplies by {@code x / (1 - x)}. */
    private static void sumAndShift(BigInteger[] weights) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < weights.length; i++) {
            BigInteger weight = weights[i];
            weights[i] = sum;
            sum = sum.add(weight);
        }
    }

    /** The ways to choose 0 to {@code most} of {@code n}. */
    static BigInteger[] binomials(int n, int most) {
        BigInteger[] row = new BigInteger[most + 1];
        row[0] = BigInteger.ONE;
        for (int i = 1; i <= most; i++) {
            row[i] = scaled(row[i - 1], n - i + 1, i);
        }
        return row;
    }

    private static BigInteger scaled(BigInteger number, int times, int over) {
        return number.multiply(BigInteger.valueOf(times)).divide(BigInteger.valueOf(over));
    }
}
