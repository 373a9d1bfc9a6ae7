package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;

/** {@code ro<=N}: a low face is rolled again once, and the second face stands. */
final class Rerolling extends DieByDie {
    private final int atMost;

    Rerolling(int count, Die die, int atMost) {
        super(count, die, die.lowest(), die.highest());
        this.atMost = atMost;
    }

    @Override
    int likelyFaces() {
        return 2 * count;
    }

    @Override
    int roll(Tray tray) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            int shown = tray.roll(count, die, i);
            total += isRerolled(shown) ? tray.roll(count, die, i) : shown;
        }
        return total;
    }

    private boolean isRerolled(int shown) {
        return shown <= atMost;
    }

    @Override
    Face face(int shown, int earlierThrows) {
        return earlierThrows == 0 && isRerolled(shown) ? new Face(shown, 0, Face.Fate.REROLLED) : Face.kept(shown);
    }

    @Override
    Polynomial oddsOfOne(Meter meter) {
        return DieOdds.rerolling(new DieOdds.Faces(die.lowest(), die.sides()), atMost, meter);
    }

    @Override
    String modifier() {
        return "ro<=" + atMost;
    }
}
