package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;

/**
 * Gives a caster power back, up to their maximum (F2). The host decides when power returns.
 *
 * @param caster the caster's name
 * @param amount the most to give, from 0 to 1,000,000
 */
public record Restore(String caster, int amount) implements FudgeAction<Result> {
    /** Checks the range. */
    public Restore {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, FudgeSpell.MAX_POWER);
    }

    /** Restores up to an amount of power. */
    public static Restore of(String caster, int amount) {
        return new Restore(caster, amount);
    }

    @Override
    public String describe() {
        return caster + " regains up to " + amount + " power";
    }
}
