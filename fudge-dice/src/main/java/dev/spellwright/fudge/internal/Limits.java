package dev.spellwright.fudge.internal;

import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Trait;

/** The ranges that keep every sum and doubling far from overflow. */
public final class Limits {
    public static final int POWER = 1_000_000;
    public static final int DAYS = 1_000_000;
    public static final int METRES = 1_000_000_000;
    public static final int DEGREE = 10_000;
    public static final int WILLPOWER_TO_REGAIN = 2 * Trait.LIMIT;
    public static final int TABLE_ROWS = 1000;
    public static final int USUAL_TURNS = 100;
    private static final int TURNS = 100_000;

    private Limits() {}

    public static void modifier(int modifier) {
        Require.range("modifier", modifier, -Trait.LIMIT, Trait.LIMIT);
    }

    public static void turns(int turns) {
        Require.range("turns", turns, 1, TURNS);
    }
}
