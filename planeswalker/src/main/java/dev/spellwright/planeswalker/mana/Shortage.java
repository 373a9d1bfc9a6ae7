package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Refusal;

/** Says what a pool lacks for a cost that it cannot pay (P17). */
final class Shortage {
    private Shortage() {}

    /** What is short even when as many Phyrexian symbols as life allows are paid with it. */
    static Refusal of(ManaCost cost, int x, Mana usable, int withLife) {
        Demand demand = cost.demand();
        if (demand.snow) {
            return ManaReason.NO_SNOW_MANA.refuse(cost);
        }
        Mana missing = Mana.ofPiles(demand.plain).minus(usable);
        if (!missing.isEmpty()) {
            return ManaReason.SHORT_OF_COLOR.refuse(cost, missing, usable);
        }
        Reckoning reckoning = new Reckoning(demand, usable, x);
        int doubled = reckoning.fewestDoubled(withLife);
        if (doubled == Reckoning.IMPOSSIBLE) {
            return ManaReason.SHORT_OF_COLOR.refuse(cost, flexibleShortage(demand, reckoning, withLife), usable);
        }
        long needed = reckoning.manaNeeded(withLife, doubled);
        return ManaReason.SHORT_OF_MANA.refuse(withX(cost, x), needed - usable.total(), needed, usable);
    }

    static String withX(ManaCost cost, int x) {
        return cost.hasX() ? cost + " with X = " + x : cost.toString();
    }

    /** The smallest of the sets of piles that lack the most, such as "2 white or blue". Subsets come later. */
    private static String flexibleShortage(Demand demand, Reckoning reckoning, int withLife) {
        int worst = demand.flexible;
        for (int set = demand.flexible; set != 0; set = demand.setAfter(set)) {
            if (reckoning.surplus(set, withLife) <= reckoning.surplus(worst, withLife)) {
                worst = set;
            }
        }
        return -reckoning.surplus(worst, withLife) + " "
                + Piles.in(worst).map(Piles::word).mkString(" or ");
    }
}
