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
    /** The numbers, X and the change of cost together, which a discount may take below 0. */
    private final long generic;
    /** The piles after the plain symbols, negative where those are short. */
    private final int[] left;

    private final boolean plainPaid;

    Reckoning(Demand demand, Mana pool, int x, int change) {
        this.demand = demand;
        this.pool = pool;
        generic = demand.generic + (long) demand.xs * x + change;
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

    /**
     * How much the generic part could grow, or a negative number if there is no payment. The floor at 0 is no bar:
     * where it applies, the colored symbols are all that is left to pay.
     */
    long spare(int withLife) {
        int doubled = fewestDoubled(withLife);
        return doubled == IMPOSSIBLE ? IMPOSSIBLE : pool.total() - colored(withLife, doubled) - generic(doubled);
    }

    /** The fewest twobrids doubled in a reading that takes the whole pool. */
    int doubledToTakeAll(int withLife) {
        int fewest = fewestDoubled(withLife);
        for (int doubled = fewest; fewest != IMPOSSIBLE && doubled <= demand.twobrids; doubled++) {
            if (manaNeeded(withLife, doubled) == pool.total()) {
                return doubled;
            }
        }
        return IMPOSSIBLE;
    }

    /** The twobrids doubled in the cheapest payment: those that must be, or as many as a discount makes free. */
    int cheapestDoubled(int withLife) {
        int fewest = fewestDoubled(withLife);
        return fewest == IMPOSSIBLE ? IMPOSSIBLE : (int) Math.max(fewest, Math.min(demand.twobrids, -generic / 2));
    }

    /** The fewest twobrids that must be paid with two mana, for want of their color. */
    private int fewestDoubled(int withLife) {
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
        return colored(withLife, doubled) + Math.max(0, generic(doubled));
    }

    /** The generic part of a reading, before it is raised to 0. */
    long generic(int doubled) {
        return generic + 2L * doubled;
    }

    private int colored(int withLife, int doubled) {
        return demand.colored - withLife - doubled;
    }

    /** Picks the mana of a payment that is known to exist. This uses the reckoning up. */
    Mana spend(int withLife) {
        int doubled = cheapestDoubled(withLife);
        spendOnFlexible(withLife, doubled);
        spendOnGeneric((int) Math.max(0, generic(doubled)));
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
