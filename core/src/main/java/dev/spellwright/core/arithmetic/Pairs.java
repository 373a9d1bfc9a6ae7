package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The odds of a function of two independent values, found by visiting every pair. */
public final class Pairs {
    /** Up to this many slots for each pair, an array of all values is quicker than sorting the pairs. */
    private static final int DENSE = 2;

    private static final double WORK_OF_SORTING_ONE = 100;

    private Pairs() {}

    /** The function's results must be from {@code min} to {@code max}. */
    public static Polynomial combine(
            Polynomial a, Polynomial b, IntBinaryOperator function, int min, int max, Meter meter) {
        double pairs = (double) a.size() * b.size();
        double span = (double) max - min + 1;
        int bitsOfA = a.bits();
        int bitsOfB = b.bits();
        // Multiplying by a certain value makes no new weights.
        boolean shared = isCertain(a) || isCertain(b);
        double memory = shared ? 0 : Math.min(pairs, span) * Work.keeping(bitsOfA + bitsOfB);
        Work.charge(meter, pairs * Work.multiplying(bitsOfA, bitsOfB) + memory);
        if (span <= DENSE * pairs) {
            Work.charge(meter, Work.slots(span));
            return inPlace(a, b, function, min, (int) span);
        }
        Work.charge(meter, Work.slots(pairs) + pairs * WORK_OF_SORTING_ONE);
        return bySorting(a, b, function);
    }

    private static boolean isCertain(Polynomial odds) {
        return odds.size() == 1 && odds.weights[0].equals(BigInteger.ONE);
    }

    private static Polynomial inPlace(Polynomial a, Polynomial b, IntBinaryOperator function, int min, int span) {
        BigInteger[] weights = new BigInteger[span];
        for (int i = 0; i < a.size(); i++) {
            for (int j = 0; j < b.size(); j++) {
                int slot = function.applyAsInt(a.values[i], b.values[j]) - min;
                weights[slot] = addProduct(weights[slot], a.weights[i], b.weights[j]);
            }
        }
        return Polynomial.dense(min, weights);
    }

    private static Polynomial bySorting(Polynomial a, Polynomial b, IntBinaryOperator function) {
        // Each result is in the high half of a long, with the number of its pair in the low half.
        long[] results = new long[a.size() * b.size()];
        for (int pair = 0; pair < results.length; pair++) {
            long result = function.applyAsInt(a.values[pair / b.size()], b.values[pair % b.size()]);
            results[pair] = (result << Integer.SIZE) | pair;
        }
        Arrays.sort(results);
        Polynomial.Terms terms = new Polynomial.Terms(results.length);
        BigInteger weight = null;
        for (int i = 0; i < results.length; i++) {
            int value = (int) (results[i] >> Integer.SIZE);
            int pair = (int) results[i];
            weight = addProduct(weight, a.weights[pair / b.size()], b.weights[pair % b.size()]);
            if (i + 1 == results.length || results[i + 1] >> Integer.SIZE != value) {
                terms.add(value, weight);
                weight = null;
            }
        }
        return terms.build();
    }

    /** Null stands for a sum of nothing. */
    private static BigInteger addProduct(@Nullable BigInteger sum, BigInteger a, BigInteger b) {
        BigInteger product = a.equals(BigInteger.ONE) ? b : b.equals(BigInteger.ONE) ? a : a.multiply(b);
        return sum == null ? product : sum.add(product);
    }
}
