package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Takes a caster out of the scene. They first leave the combat as by {@link LeaveCombat}, which keeps their hand in
 * case they come back.
 *
 * @param caster the character's name
 */
public record Leave(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Leave {
        requireNonNull(caster, "caster");
    }

    /** The character's departure. */
    public static Leave of(String caster) {
        return new Leave(caster);
    }

    @Override
    public String describe() {
        return Casters.leaving(caster);
    }
}
