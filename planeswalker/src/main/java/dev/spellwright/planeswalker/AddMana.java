package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.planeswalker.mana.Mana;

/**
 * Adds mana of any kind to the pool of a character in combat, on anyone's turn, as a spell's effect might (P4).
 *
 * @param caster the character's name
 * @param mana what to add
 */
public record AddMana(String caster, Mana mana) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public AddMana {
        requireNonNull(caster, "caster");
        requireNonNull(mana, "mana");
    }

    /** So much more mana for a character. */
    public static AddMana of(String caster, Mana mana) {
        return new AddMana(caster, mana);
    }

    @Override
    public String describe() {
        return caster + " gains " + mana;
    }
}
