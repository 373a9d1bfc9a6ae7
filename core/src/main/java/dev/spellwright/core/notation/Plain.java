package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import dev.spellwright.core.internal.DieOdds;
import dev.spellwright.core.internal.Meter;
import dev.spellwright.core.internal.Polynomial;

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
        return DieOdds.plain(die, meter);
    }

    @Override
    String modifier() {
        return "";
    }
}
