package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;

/**
 * Brings a caster into the scene. They are outside combat until {@link JoinCombat}. One who left during this combat
 * gets back the hand that they left with (P10).
 *
 * @param caster the character, whose hand is ignored
 */
public record Join(PlaneswalkerCaster caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Join {
        requireNonNull(caster, "caster");
    }

    /** The character's arrival. */
    public static Join of(PlaneswalkerCaster caster) {
        return new Join(caster);
    }

    @Override
    public String describe() {
        return Casters.joining(caster.name());
    }
}
