package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;

/**
 * Puts a character of the scene last in the order of the combat (P10). A newcomer rolls a d6 for opening spells; one
 * who returns rolls nothing, and has the hand that they left with.
 *
 * @param caster the character's name
 */
public record JoinCombat(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public JoinCombat {
        requireNonNull(caster, "caster");
    }

    /** The character's entry into the combat. */
    public static JoinCombat of(String caster) {
        return new JoinCombat(caster);
    }

    @Override
    public String describe() {
        return caster + " joins the combat";
    }
}
