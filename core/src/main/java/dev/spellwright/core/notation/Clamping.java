package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;

/** {@code minN} and {@code maxN}: a face beyond the bound counts as the bound. */
final class Clamping extends Scoring {
    private final boolean floor;
    private final int bound;

    Clamping(int count, Die die, boolean floor, int bound) {
        super(count, die, score(die.lowest(), floor, bound), score(die.highest(), floor, bound));
        this.floor = floor;
        this.bound = bound;
    }

    private static int score(int shown, boolean floor, int bound) {
        return floor ? Math.max(shown, bound) : Math.min(shown, bound);
    }

    @Override
    int score(int shown) {
        return score(shown, floor, bound);
    }

    @Override
    Face face(int shown, int earlierThrows) {
        return score(shown) == shown ? Face.kept(shown) : new Face(shown, bound, Face.Fate.CLAMPED);
    }

    @Override
    String modifier() {
        return (floor ? "min" : "max") + bound;
    }
}
