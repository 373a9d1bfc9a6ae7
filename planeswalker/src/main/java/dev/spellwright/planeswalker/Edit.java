package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Replaces the caster of the same name. They keep the hand that they have in the scene, and in combat their list
 * cannot change (P5).
 *
 * @param caster the character as edited, whose hand is ignored
 */
public record Edit(PlaneswalkerCaster caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Edit {
        requireNonNull(caster, "caster");
    }

    /** The change to a character. */
    public static Edit of(PlaneswalkerCaster caster) {
        return new Edit(caster);
    }

    @Override
    public String describe() {
        return Casters.editing(caster.name());
    }
}
