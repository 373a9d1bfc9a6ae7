package dev.spellwright.planeswalker;

import dev.spellwright.core.Result;

/** Ends the combat (P10). Unspent mana is lost, and every list is whole again. */
public record EndCombat() implements PlaneswalkerAction<Result> {
    /** The end of the combat. */
    public static EndCombat of() {
        return new EndCombat();
    }

    @Override
    public String describe() {
        return "The combat ends";
    }
}
