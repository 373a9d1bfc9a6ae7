package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.function.IntBinaryOperator;

/** The odds of a function of two independent values. */
public final class Pairs {
    private Pairs() {}

    /** Visits every pair. The function's results must be from {@code min} to {@code max}. */
    public static Polynomial combine(
            Polynomial a, Polynomial b, IntBinaryOperator function, int min, int max, Meter meter) {
        double pairs = (double) a.size() * b.size();
        int bitsOfA = a.bits();
        int bitsOfB = b.bits();
        // Multiplying by a certain value makes no new weights.
        boolean shared = isCertain(a) || isCertain(b);
        double memory = shared ? 0 : Math.min(pairs, (double) max - min + 1) * Work.keeping(bitsOfA + bitsOfB);
        Work.charge(meter, pairs * Work.multiplying(bitsOfA, bitsOfB) + memory);
        Gather results = new Gather(pairs, min, max, meter);
        for (int i = 0; i < a.size(); i++) {
            for (int j = 0; j < b.size(); j++) {
                results.add(function.applyAsInt(a.values[i], b.values[j]), Gather.product(a.weights[i], b.weights[j]));
            }
        }
        return results.total();
    }

    private static boolean isCertain(Polynomial odds) {
        return odds.size() == 1 && odds.weights[0].equals(BigInteger.ONE);
    }

    /** The higher or the lower of the two, in one pass from the losing end. */
    public static Polynomial extreme(Polynomial a, Polynomial b, boolean highest, Meter meter) {
        double most = (double) a.size() + b.size();
        Work.charge(meter, most * (2 * Work.multiplying(a.bits(), b.bits()) + Work.keeping(a.bits() + b.bits())));
        int[] values = a.valuesWith(b);
        Gather results = new Gather(values.length, values[0], values[values.length - 1], meter);
        BigInteger soFarOfA = BigInteger.ZERO;
        BigInteger soFarOfB = BigInteger.ZERO;
        BigInteger both = BigInteger.ZERO;
        for (int i = 0; i < values.length; i++) {
            int value = values[highest ? i : values.length - 1 - i];
            BigInteger before = both;
            soFarOfA = soFarOfA.add(a.weightOf(value));
            soFarOfB = soFarOfB.add(b.weightOf(value));
            both = soFarOfA.multiply(soFarOfB);
            results.add(value, both.subtract(before));
        }
        return results.total();
    }

    /** 1 if the first is at least the second, and otherwise 0. */
    public static Polynomial atLeast(Polynomial a, Polynomial b, Meter meter) {
        Work.charge(meter, a.size() * Work.multiplying(a.bits(), b.bits()) + b.size() * Work.adding(b.bits()));
        BigInteger passing = BigInteger.ZERO;
        BigInteger met = BigInteger.ZERO;
        int next = 0;
        for (int i = 0; i < a.size(); i++) {
            while (next < b.size() && b.values[next] <= a.values[i]) {
                met = met.add(b.weights[next++]);
            }
            passing = passing.add(a.weights[i].multiply(met));
        }
        BigInteger all = a.total(meter).multiply(b.total(meter));
        return Polynomial.dense(0, new BigInteger[] {all.subtract(passing), passing});
    }
}
