package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;

/** {@code >=N} and {@code <=N}: the number of dice that meet a target. */
final class Counting extends Scoring {
    private final boolean atLeast;
    private final int target;

    Counting(int count, Die die, boolean atLeast, int target) {
        super(count, die, score(die.lowest(), atLeast, target), score(die.highest(), atLeast, target));
        this.atLeast = atLeast;
        this.target = target;
    }

    private static int score(int shown, boolean atLeast, int target) {
        return (atLeast ? shown >= target : shown <= target) ? 1 : 0;
    }

    @Override
    int score(int shown) {
        return score(shown, atLeast, target);
    }

    @Override
    Face face(int shown, int earlierThrows) {
        int score = score(shown);
        return new Face(shown, score, score == 1 ? Face.Fate.HIT : Face.Fate.MISSED);
    }

    @Override
    String modifier() {
        return (atLeast ? ">=" : "<=") + target;
    }
}
