package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.HostAction;

/**
 * Sets one prepared spell aside in a Planeswalker duel, and ends the turn once seven are left (P8). It is the choice that
 * {@code EndTurn.keeping} makes, a spell at a time, so that a hand of 13 has 13 moves and not 1,716.
 *
 * @param caster the duelist's name
 * @param spell the spell's name
 */
public record Discard(String caster, String spell) implements HostAction {
    /** Rejects nulls. */
    public Discard {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
    }

    /** A duelist's discard of one copy of a spell. */
    public static Discard of(String caster, String spell) {
        return new Discard(caster, spell);
    }

    @Override
    public String describe() {
        return caster + " discards " + spell;
    }
}
