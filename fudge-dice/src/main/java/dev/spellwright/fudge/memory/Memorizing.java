package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;

/**
 * A spell being memorized.
 *
 * @param spell the spell's name
 * @param device the kind of object that it will hang on
 * @param points the points so far, from 0 to 1,000,000
 */
public record Memorizing(String spell, String device, int points) {
    /** Checks the range. */
    public Memorizing {
        requireNonNull(spell, "spell");
        Require.name("device", device);
        Require.range("points", points, 0, FudgeSpell.MAX_POWER);
    }
}
