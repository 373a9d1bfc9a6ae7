package dev.spellwright.core.odds;

import dev.spellwright.core.arithmetic.Meter;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Predicate;

/** The odds at the end of a loop, merging equal states after each pass. Tasks and whole games both run on it. */
final class Chain {
    private static final long WORK_OF_A_MERGE = 80;

    /** What to tell apart among the ways that a loop ends. */
    interface Ending<T, E> {
        E of(T state, int passes);
    }

    private Chain() {}

    static <T, E> Distribution<E> run(
            T start,
            int limit,
            Predicate<T> done,
            Function<T, Distribution<T>> pass,
            Ending<T, E> ending,
            Meter meter) {
        Sum<E> ended = new Sum<>();
        // Only part of a distribution, once some states have ended.
        Distribution<T> live = Distribution.certain(start);
        for (int passes = 0; live.weights.length > 0; passes++) {
            Sum<T> going = new Sum<>();
            Sum<E> stopping = new Sum<>();
            for (int i = 0; i < live.weights.length; i++) {
                T state = live.values.get(i);
                if (passes >= limit || done.test(state)) {
                    stopping.add(ending.of(state, passes), live.weights[i]);
                } else {
                    Distribution<T> next = pass.apply(state);
                    meter.spend(workOfMerging(next, live.weights[i]));
                    going.addAll(next, live.weights[i]);
                }
            }
            if (stopping.size() > 0) {
                meter.spend((ended.size() + stopping.size()) * workOfOne(BigInteger.ONE, live.total));
                ended.addAll(stopping.over(live.total), BigInteger.ONE);
            }
            live = going.over(live.total);
        }
        return ended.over(BigInteger.ONE);
    }

    static long workOfMerging(Distribution<?> odds, BigInteger weight) {
        return odds.weights.length * workOfOne(odds.total, weight);
    }

    /** A multiplication and an addition, which take time by the words in each number. */
    private static long workOfOne(BigInteger a, BigInteger b) {
        return WORK_OF_A_MERGE + (a.bitLength() / Integer.SIZE + 3L) * (b.bitLength() / Integer.SIZE + 3L);
    }
}
