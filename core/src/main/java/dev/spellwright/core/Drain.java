package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;

/**
 * Takes mana or power from a caster, whichever the system spends, as far as they have any. It plays in any system.
 *
 * @param caster the caster's name
 * @param amount the most to move, from 0 to 1,000,000,000
 */
public record Drain(String caster, int amount) implements Action<Scene, Result> {
    /** Checks the range. */
    public Drain {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, Resource.MAX_AMOUNT);
    }

    /** The action for a caster and an amount. */
    public static Drain of(String caster, int amount) {
        return new Drain(caster, amount);
    }

    @Override
    public String describe() {
        return caster + " loses up to " + amount;
    }
}
