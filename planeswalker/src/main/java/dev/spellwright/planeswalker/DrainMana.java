package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.planeswalker.mana.Mana;

/**
 * Takes mana from the pool of a character in combat, on anyone's turn, as a spell's effect might (P4).
 *
 * @param caster the character's name
 * @param mana the most to take of each kind; a pool with less loses what it has
 */
public record DrainMana(String caster, Mana mana) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public DrainMana {
        requireNonNull(caster, "caster");
        requireNonNull(mana, "mana");
    }

    /** So much less mana for a character. */
    public static DrainMana of(String caster, Mana mana) {
        return new DrainMana(caster, mana);
    }

    @Override
    public String describe() {
        return caster + " loses up to " + mana;
    }
}
