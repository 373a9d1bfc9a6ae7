package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;

/** Dice with no modifier. */
final class Plain extends DieByDie {
    Plain(int count, Die die) {
        super(count, die, die.lowest(), die.highest());
    }

    @Override
    int roll(Tray tray) {
        return tray.rollAll(count, die);
    }

    @Override
    Face face(int shown, int earlierThrows) {
        return Face.kept(shown);
    }

    @Override
    Polynomial oddsOfOne(Meter meter) {
        return DieOdds.plain(new DieOdds.Faces(die.lowest(), die.sides()), meter);
    }

    @Override
    String modifier() {
        return "";
    }
}
