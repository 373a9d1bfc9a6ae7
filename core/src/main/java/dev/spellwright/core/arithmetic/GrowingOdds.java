package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * The odds of keeping or dropping among dice whose explosions are more dice. Each die makes a run of top faces and then
 * one lesser face, unless the run reaches its limit. So the pool is some tops and some lesser dice, which rank below them.
 */
public final class GrowingOdds {
    /** How many of a pool are kept, given its size. */
    public record Rule(IntUnaryOperator kept, boolean highest, IntUnaryOperator score) {}

    private GrowingOdds() {}

    /** The die's greatest value explodes, up to {@code most} times. */
    public static Polynomial keeping(int count, Polynomial die, int most, Rule rule, Meter meter) {
        Polynomial lesser = die.beyond(die.max(), false, meter);
        BigInteger endless = die.weightOf(die.max()).pow(most + 1);
        Polynomial runs = DieOdds.exploding(die, value -> value == die.max() ? 1 : 0, most, meter);
        Polynomial ended = runs.beyond(most + 1, false, meter);
        Polynomial pattern = DieOdds.patternOfExploding(die, 1, meter);
        BigInteger ofEnded = ended.total(meter);
        double bits = count * Work.log2(runs.total(meter).doubleValue());
        // The runs of tops for each number of dice, which average half the totals at half the length.
        double ofATotal = Work.dividing(bits / 2, bits / count) + Work.keeping(bits / 2);
        Work.foresee(meter, count * (count / 2.0 * most * ofATotal));
        Work.charge(meter, count * 4 * Work.multiplying(bits, bits));
        BigInteger[] choices = KeepOdds.binomials(count, count);

        Mixture pools = new Mixture(meter);
        for (int unended = 0; unended <= count; unended++) {
            int others = count - unended;
            BigInteger ways = choices[unended].multiply(endless.pow(unended)).multiply(ofEnded.pow(others));
            Polynomial tops = SumOdds.of(others, ended, pattern, meter).shifted(unended * (most + 1), meter);
            BigInteger scale = ways.divide(tops.total(meter));
            byOthersKept(tops, others, rule, meter).forEach((othersKept, some) -> {
                int top = rule.score.applyAsInt(die.max());
                SumOdds sum = new SumOdds(meter);
                sum.add(some.map(number -> (rule.kept.applyAsInt(number + others) - othersKept) * top, meter));
                sum.add(RankOdds.keeping(others, lesser, othersKept, rule.highest, rule.score, meter));
                pools.add(scale.multiply(some.total(meter)), sum.total());
            });
        }
        return pools.total();
    }

    /** Splits the numbers of tops by how many of the lesser dice they leave to be kept. */
    private static Map<Integer, Polynomial> byOthersKept(Polynomial tops, int others, Rule rule, Meter meter) {
        IntUnaryOperator othersKept = number -> {
            int kept = rule.kept.applyAsInt(number + others);
            return rule.highest ? Math.max(0, kept - number) : Math.min(kept, others);
        };
        Map<Integer, Polynomial> split = new TreeMap<>();
        int from = 0;
        for (int to = 1; to <= tops.size(); to++) {
            int key = othersKept.applyAsInt(tops.values[from]);
            if (to == tops.size() || othersKept.applyAsInt(tops.values[to]) != key) {
                split.put(key, tops.slice(from, to, meter));
                from = to;
            }
        }
        return split;
    }
}
