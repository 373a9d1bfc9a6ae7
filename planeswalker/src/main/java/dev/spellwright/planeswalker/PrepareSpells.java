package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;

/**
 * Rolls a d6 and prepares that many of the next spells, on a turn that waits for the answer of a player who chose
 * {@link Preparing#ASK} (P7).
 *
 * @param caster the character's name
 */
public record PrepareSpells(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public PrepareSpells {
        requireNonNull(caster, "caster");
    }

    /** The character's answer: yes. */
    public static PrepareSpells of(String caster) {
        return new PrepareSpells(caster);
    }

    @Override
    public String describe() {
        return caster + " prepares spells";
    }
}
