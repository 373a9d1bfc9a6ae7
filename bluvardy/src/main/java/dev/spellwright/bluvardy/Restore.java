package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;

/**
 * Gives a caster mana, up to their maximum (B2).
 *
 * @param caster the caster's name
 * @param amount how much to give, from 0 to {@link BluvardyCaster#MAX_MANA}
 */
public record Restore(String caster, int amount) implements BluvardyAction<Result> {
    /** Rejects null and an amount out of range. */
    public Restore {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, BluvardyCaster.MAX_MANA);
    }

    /** Gives a caster this much mana. */
    public static Restore of(String caster, int amount) {
        return new Restore(caster, amount);
    }

    @Override
    public String describe() {
        return caster + " regains up to " + amount + " mana";
    }
}
