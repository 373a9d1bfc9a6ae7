package dev.spellwright.core.internal;

import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.IntDistribution;
import io.vavr.collection.List;

/** The odds of a pool's total. */
public final class PoolOdds {
    private PoolOdds() {}

    public static IntDistribution of(Pool pool) {
        Distribution<Integer> one = Distribution.uniform(
                        List.rangeClosed(pool.die().lowest(), pool.die().highest()))
                .map(pool::score);
        Distribution<Integer> sum = one;
        for (int i = 1; i < pool.count(); i++) {
            sum = sum.combine(one, Integer::sum);
        }
        return sum.mapToInt(total -> total);
    }
}
