package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;

/**
 * Prepares nothing, on a turn that waits for the answer of a player who chose {@link Preparing#ASK} (P7).
 *
 * @param caster the character's name
 */
public record DeclineToPrepare(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public DeclineToPrepare {
        requireNonNull(caster, "caster");
    }

    /** The character's answer: no. */
    public static DeclineToPrepare of(String caster) {
        return new DeclineToPrepare(caster);
    }

    @Override
    public String describe() {
        return caster + " declines to prepare spells";
    }
}
