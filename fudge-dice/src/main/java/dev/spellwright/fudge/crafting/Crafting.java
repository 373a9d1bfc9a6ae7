package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;

/**
 * A spell being crafted, which is ready for release once the points reach its power.
 *
 * @param spell the spell's name
 * @param points the points so far, from 0 to 1,000,000
 */
public record Crafting(String spell, int points) {
    /** Checks the range. */
    public Crafting {
        requireNonNull(spell, "spell");
        Require.range("points", points, 0, FudgeSpell.MAX_POWER);
    }
}
