package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_EXPLOSIONS;

import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;

/** {@code !}: the top face is rolled again and added. */
final class Exploding extends DieByDie {
    Exploding(int count, Die die) {
        super(count, die, die.lowest(), die.highest() * (MAX_EXPLOSIONS + 1L));
    }

    @Override
    int likelyFaces() {
        return count + count / 2 + 1;
    }

    @Override
    int roll(Tray tray) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            int earlierThrows = 0;
            int shown;
            do {
                shown = tray.roll(count, die, i);
                total += shown;
            } while (explodes(shown, earlierThrows++));
        }
        return total;
    }

    private boolean explodes(int shown, int earlierThrows) {
        return shown == die.highest() && earlierThrows < MAX_EXPLOSIONS;
    }

    @Override
    Face face(int shown, int earlierThrows) {
        return explodes(shown, earlierThrows) ? new Face(shown, shown, Face.Fate.EXPLODED) : Face.kept(shown);
    }

    @Override
    Polynomial oddsOfOne(Meter meter) {
        return DieOdds.exploding(new DieOdds.Faces(die.lowest(), die.sides()), MAX_EXPLOSIONS, meter);
    }

    @Override
    Polynomial pattern() {
        return DieOdds.patternOfExploding(new DieOdds.Faces(die.lowest(), die.sides()));
    }

    @Override
    String modifier() {
        return "!";
    }
}
