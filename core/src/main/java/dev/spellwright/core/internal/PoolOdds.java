package dev.spellwright.core.internal;

import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.odds.WorkLimit;

/** The odds of a pool's total. */
public final class PoolOdds {
    /** A pool's own limits keep its odds small. */
    private static final WorkLimit UNLIMITED = new WorkLimit(Long.MAX_VALUE);

    private PoolOdds() {}

    public static IntDistribution of(Pool pool) {
        return Meter.within(UNLIMITED, meter -> {
                    SumOdds sum = new SumOdds(meter);
                    sum.add(pool.count(), DieOdds.scoring(pool.die(), pool::score, meter), Polynomial.ONE);
                    return sum.total().toDistribution(meter);
                })
                .get();
    }
}
