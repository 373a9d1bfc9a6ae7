package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Refusal;
import io.vavr.collection.List;

/** Says what a pool lacks for a cost that it cannot pay (P17). */
final class Shortage {
    private Shortage() {}

    /** What is short even when as many Phyrexian symbols as life allows are paid with it. */
    static Refusal of(Payer payer, ManaCost cost, int x, int withLife) {
        Mana usable = payer.usableFor(cost);
        String means = means(payer, cost);
        Demand demand = cost.demand();
        if (demand.snow) {
            return ManaReason.NO_SNOW_MANA.refuse(cost);
        }
        Mana missing = Mana.ofPiles(demand.plain).minus(usable);
        if (!missing.isEmpty()) {
            return ManaReason.SHORT_OF_COLOR.refuse(cost, missing, means);
        }
        Reckoning reckoning = new Reckoning(demand, usable, x, payer.costChange());
        int doubled = reckoning.cheapestDoubled(withLife);
        if (doubled == Reckoning.IMPOSSIBLE) {
            return ManaReason.SHORT_OF_COLOR.refuse(cost, flexibleShortage(demand, reckoning, withLife), means);
        }
        long needed = reckoning.manaNeeded(withLife, doubled);
        return ManaReason.SHORT_OF_MANA.refuse(
                asAsked(cost, x, payer.costChange()), needed - usable.total(), needed, means);
    }

    /** A cost with all that changes its size, such as "{X}{R} with X = 3 and 2 off". */
    static String asAsked(ManaCost cost, int x, int change) {
        String text = cost.hasX() ? cost + " with X = " + x : cost.toString();
        return change == 0
                ? text
                : text + (cost.hasX() ? " and " : " with ") + Math.abs(change) + (change < 0 ? " off" : " more");
    }

    /** The mana that may pay. A player who can see more in their pool is told why that may not. */
    static String means(Payer payer, ManaCost cost) {
        Mana usable = payer.usableFor(cost);
        Mana barred = payer.pool().minus(payer.keptBack()).minus(usable);
        Mana kept = payer.pool().minus(usable).minus(barred);
        List<String> withheld = List.of(
                        kept.isEmpty() ? "" : kept + " kept back",
                        barred.isEmpty() ? "" : barred + " barred by strict colors")
                .removeAll("");
        return withheld.isEmpty()
                ? usable.toString()
                : withheld.mkString(", ") + " and " + (usable.isEmpty() ? "nothing else" : "only " + usable);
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
