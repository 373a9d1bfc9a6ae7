package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;

/**
 * Gives a caster mana or power, whichever the system spends, as far as they have room. It plays in any system.
 *
 * @param caster the caster's name
 * @param amount the most to move, from 0 to 1,000,000,000
 */
public record Refill(String caster, int amount) implements Action<Scene, Result> {
    /** Checks the range. */
    public Refill {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, Resource.MAX_AMOUNT);
    }

    /** The action for a caster and an amount. */
    public static Refill of(String caster, int amount) {
        return new Refill(caster, amount);
    }

    @Override
    public String describe() {
        return caster + " regains up to " + amount;
    }
}
