package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/**
 * Everything that an action took from casters, item by item. A discount or a gain is a negative item, so the items add
 * up to exactly the change in each caster's resources.
 *
 * @param items the items, in the order that the rules apply them
 */
public record Cost(Seq<Item> items) implements Described {
    /** No cost at all. */
    public static final Cost NONE = new Cost(List.empty());

    /**
     * One line of a cost.
     *
     * @param payer the name of the caster who pays
     * @param resource what is paid
     * @param amount how much; negative for a discount or a gain
     * @param why the rule behind it, such as "metal"
     */
    public record Item(String payer, Resource resource, int amount, String why) implements Described {
        @Override
        public String describe() {
            return payer + ": " + amount + " " + resource + " (" + why + ")";
        }
    }

    /** Rejects null. */
    public Cost {
        requireNonNull(items, "items");
    }

    /** A cost of one item, or {@link #NONE} if the amount is 0. */
    public static Cost of(String payer, Resource resource, int amount, String why) {
        return NONE.plus(payer, resource, amount, why);
    }

    /** This cost with one more item, unless the amount is 0. */
    public Cost plus(String payer, Resource resource, int amount, String why) {
        return amount == 0 ? this : plus(new Cost(List.of(new Item(payer, resource, amount, why))));
    }

    /** This cost followed by another. */
    public Cost plus(Cost other) {
        return items.isEmpty() ? other : new Cost(Lists.joined(List.ofAll(items), List.ofAll(other.items)));
    }

    /** The part of this cost that one caster pays, by the name as the scene spells it. */
    public Cost paidBy(String payer) {
        return new Cost(items.filter(item -> item.payer.equals(payer)));
    }

    /** The net amount of one resource, over all payers. */
    public int total(Resource resource) {
        int total = 0;
        for (List<Item> rest = List.ofAll(items); !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().resource.equals(resource)) {
                total = Math.addExact(total, rest.head().amount);
            }
        }
        return total;
    }

    /** The totals, such as "3 mana", "2 life and 1 mana" or "nothing", by payer if several pay. */
    @Override
    public String describe() {
        Seq<String> payers = items.map(Item::payer).distinct();
        if (payers.size() > 1) {
            return payers.map(payer -> paidBy(payer).describe() + " from " + payer)
                    .mkString(", ");
        }
        SortedMap<Resource, Long> totals = TreeMap.empty();
        for (Item item : items) {
            totals = totals.put(item.resource, (long) item.amount, Long::sum);
        }
        Seq<String> parts = totals.filterValues(total -> total != 0).map(total -> total._2 + " " + total._1);
        return parts.isEmpty() ? "nothing" : parts.mkString(" and ");
    }

    @Override
    public String toString() {
        return summary();
    }
}
