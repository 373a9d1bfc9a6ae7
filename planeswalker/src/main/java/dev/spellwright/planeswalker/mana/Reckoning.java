package dev.spellwright.planeswalker.mana;

/**
 * One cost set against one pool. By Hall's marriage theorem the colored symbols can be paid exactly when every set of
 * piles holds what the symbols confined to it need. So the payer never asks which symbol takes which mana, only how
 * many are paid with life and how many are doubled, and checks at most 63 sets for each answer.
 */
final class Reckoning {
    /** In place of a count: no count will do. */
    static final int IMPOSSIBLE = -1;

    private final Demand demand;
    private final Mana pool;
    private final long forX;
    /** The piles after the plain symbols, negative where those are short. */
    private final int[] left;

    private final boolean plainPaid;

    Reckoning(Demand demand, Mana pool, int x) {
        this.demand = demand;
        this.pool = pool;
        forX = (long) demand.xs * x;
        left = pool.toPiles();
        boolean paid = !demand.snow;
        for (int pile = 0; pile < Piles.COUNT; pile++) {
            left[pile] -= demand.plain[pile];
            paid &= left[pile] >= 0;
        }
        plainPaid = paid;
    }

    /** The fewest Phyrexian symbols that must be paid with life. */
    int fewestWithLife() {
        for (int withLife = 0; withLife <= demand.phyrexians; withLife++) {
            if (spare(withLife) >= 0) {
                return withLife;
            }
        }
        return IMPOSSIBLE;
    }

    /** The most mana that a payment can leave in the pool, or a negative number if there is no payment. */
    long spare(int withLife) {
        int doubled = fewestDoubled(withLife);
        return doubled == IMPOSSIBLE ? IMPOSSIBLE : pool.total() - manaNeeded(withLife, doubled);
    }

    /** Whether some payment takes the whole pool. Doubling one more twobrid always takes exactly one more mana. */
    boolean canTakeAll(int withLife) {
        return spare(withLife) >= 0 && pool.total() <= manaNeeded(withLife, demand.twobrids);
    }

    /** The fewest twobrids that must be paid with two mana, for want of their color. */
    int fewestDoubled(int withLife) {
        if (!plainPaid) {
            return IMPOSSIBLE;
        }
        int doubled = 0;
        for (int set = demand.flexible; set != 0; set = demand.setAfter(set)) {
            int forTwobrids = surplus(set, withLife);
            if (forTwobrids < 0) {
                return IMPOSSIBLE;
            }
            doubled = Math.max(doubled, demand.twobridsWithin(set) - forTwobrids);
        }
        return doubled;
    }

    /** What a set of piles has beyond the needs of every colored symbol but the twobrids. */
    int surplus(int set, int withLife) {
        int held = 0;
        for (int pile = 0; pile < Piles.COUNT; pile++) {
            held += Piles.has(set, pile) ? left[pile] : 0;
        }
        return held - demand.needOf(set, withLife, demand.twobrids);
    }

    long manaNeeded(int withLife, int doubled) {
        return demand.baseMana + forX - withLife + doubled;
    }

    /** Picks the mana of a payment that is known to exist. This uses the reckoning up. */
    Mana spend(int withLife) {
        int doubled = fewestDoubled(withLife);
        spendOnFlexible(withLife, doubled);
        spendOnGeneric(demand.generic + (int) forX + 2 * doubled);
        return pool.minus(Mana.ofPiles(left));
    }

    /**
     * A set of piles has room for as much mana as the other piles need not give. These limits form a polymatroid, so
     * taking any mana that has room never leads to a dead end.
     */
    private void spendOnFlexible(int withLife, int doubled) {
        int symbols = demand.needOf(demand.flexible, withLife, doubled);
        int[] taken = new int[demand.flexible + 1];
        for (int paid = 0; paid < symbols; paid++) {
            int open = demand.flexible;
            for (int set = demand.flexible; set != 0; set = demand.setAfter(set)) {
                if (taken[set] == symbols - demand.needOf(demand.flexible & ~set, withLife, doubled)) {
                    open &= ~set;
                }
            }
            int pile = Piles.has(open, Piles.COLORLESS) && left[Piles.COLORLESS] > 0 ? Piles.COLORLESS : largest(open);
            left[pile]--;
            for (int set = demand.flexible; set != 0; set = demand.setAfter(set)) {
                taken[set] += Piles.has(set, pile) ? 1 : 0;
            }
        }
    }

    /** As if one mana at a time: colorless first, then from the largest pile, then in color order. */
    private void spendOnGeneric(int amount) {
        int colorless = Math.min(amount, left[Piles.COLORLESS]);
        left[Piles.COLORLESS] -= colorless;
        int owed = amount - colorless;
        while (owed > 0) {
            // The largest piles come down together, as far as the next largest, so a million takes a few rounds.
            int top = left[largest(Piles.ALL)];
            int tied = 0;
            int next = 0;
            for (int held : left) {
                if (held == top) {
                    tied++;
                } else {
                    next = Math.max(next, held);
                }
            }
            int each = Math.max(1, Math.min(top - next, owed / tied));
            for (int pile = 0; pile < Piles.COLORLESS && owed > 0; pile++) {
                if (left[pile] == top) {
                    left[pile] -= each;
                    owed -= each;
                }
            }
        }
    }

    /** The largest of a set of piles, or the first in color order among equals. */
    private int largest(int set) {
        int best = Integer.numberOfTrailingZeros(set);
        for (int pile = best; pile < Piles.COLORLESS; pile++) {
            if (left[pile] > left[best] && Piles.has(set, pile)) {
                best = pile;
            }
        }
        return best;
    }
}
