package dev.spellwright.core.dice;

import dev.spellwright.core.rules.Require;
import org.jspecify.annotations.Nullable;

/** A kind of die: numbered from 1, or a Fudge die. */
public final class Die {
    /** The most sides that a die has. */
    public static final int MAX_SIDES = 1_000_000;

    /** The Fudge die, whose faces are -1, 0 and 1. */
    public static final Die FUDGE = new Die(3, -1);

    private final int sides;
    private final int lowest;

    private Die(int sides, int lowest) {
        this.sides = sides;
        this.lowest = lowest;
    }

    /** A die numbered from 1. */
    public static Die of(int sides) {
        return new Die(Require.range("sides", sides, 1, MAX_SIDES), 1);
    }

    /** How many faces it has. */
    public int sides() {
        return sides;
    }

    /** Its lowest face. */
    public int lowest() {
        return lowest;
    }

    /** Its highest face. */
    public int highest() {
        return lowest + sides - 1;
    }

    /** Whether it can show a face. */
    public boolean has(int face) {
        return face >= lowest && face <= highest();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Die that && sides == that.sides && lowest == that.lowest;
    }

    @Override
    public int hashCode() {
        return sides * lowest;
    }

    /** The die in notation, such as "d20" or "dF". */
    @Override
    public String toString() {
        return lowest == 1 ? "d" + sides : "dF";
    }
}
