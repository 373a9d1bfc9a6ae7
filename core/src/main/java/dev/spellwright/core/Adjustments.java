package dev.spellwright.core;

import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Named changes to one attempt at a spell, such as a blessing or a discount. They stack, and each appears by its name in
 * the result's checks or cost. Each system's page says how far it lets a cost fall.
 *
 * @param modifiers what helps the caster's rolls or, if negative, hinders them; from -1,000 to 1,000, each and in all
 * @param costChanges what is added to the cost, negative for a discount; from -1,000,000 to 1,000,000, each and in all
 */
public record Adjustments(Seq<Check.Modifier> modifiers, Seq<Check.Modifier> costChanges) {
    /** The furthest from 0 that a modifier, or their sum, may be. */
    public static final int MAX_MODIFIER = 1_000;

    /** The furthest from 0 that a change of cost, or their sum, may be. */
    public static final int MAX_COST_CHANGE = 1_000_000;

    /** No change at all. */
    public static final Adjustments NONE = new Adjustments(List.empty(), List.empty());

    private static final int MAX_OF_A_KIND = 100;

    /** Checks the names and ranges, and that there are at most 100 of each kind. */
    public Adjustments {
        check("modifiers", modifiers, MAX_MODIFIER);
        check("costChanges", costChanges, MAX_COST_CHANGE);
    }

    private static void check(String field, Seq<Check.Modifier> terms, int limit) {
        Require.range(field, terms.size(), 0, MAX_OF_A_KIND);
        for (Check.Modifier term : terms) {
            Require.name(field, term.why());
            Require.range(field, term.amount(), -limit, limit);
        }
        Require.range(field, sum(terms), -limit, limit);
    }

    /** These adjustments with one more modifier, unless it is 0. */
    public Adjustments withModifier(String name, int amount) {
        return amount == 0 ? this : new Adjustments(modifiers.append(new Check.Modifier(name, amount)), costChanges);
    }

    /** These adjustments with one more change of cost, unless it is 0. A discount is negative. */
    public Adjustments withCostChange(String name, int amount) {
        return amount == 0 ? this : new Adjustments(modifiers, costChanges.append(new Check.Modifier(name, amount)));
    }

    /** These adjustments followed by others. */
    public Adjustments plus(Adjustments more) {
        return new Adjustments(modifiers.appendAll(more.modifiers), costChanges.appendAll(more.costChanges));
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return modifiers.isEmpty() && costChanges.isEmpty();
    }

    /** The sum of the modifiers. */
    public int modifier() {
        return sum(modifiers);
    }

    /** The sum of the changes of cost. */
    public int costChange() {
        return sum(costChanges);
    }

    /** A cost with an item for each change. The system adds an item of its own for whatever it does not allow. */
    public Cost itemised(Cost cost, String payer, Resource resource) {
        return costChanges.isEmpty()
                ? cost
                : costChanges.foldLeft(
                        cost, (items, change) -> items.plus(payer, resource, change.amount(), change.why()));
    }

    private static int sum(Seq<Check.Modifier> terms) {
        return terms.isEmpty() ? 0 : terms.foldLeft(0, (sum, term) -> sum + term.amount());
    }
}
