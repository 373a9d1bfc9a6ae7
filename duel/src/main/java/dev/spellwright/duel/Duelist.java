package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.Side;
import dev.spellwright.core.rules.Require;

/**
 * A caster's part in a duel (D1).
 *
 * @param name the caster's name
 * @param side whom they fight for
 * @param hitPoints what they begin with, from 1 to 1,000,000
 */
public record Duelist(String name, Side side, int hitPoints) implements Named {
    /** The most hit points, and the largest ward. */
    public static final int MAX_HIT_POINTS = 1_000_000;

    /** Checks the range. */
    public Duelist {
        Require.name("name", name);
        requireNonNull(side, "side");
        Require.range("hitPoints", hitPoints, 1, MAX_HIT_POINTS);
    }

    /** A caster on a side, with so many hit points. */
    public static Duelist of(String name, Side side, int hitPoints) {
        return new Duelist(name, side, hitPoints);
    }
}
