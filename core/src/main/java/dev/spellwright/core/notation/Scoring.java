package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;

/** Dice that are thrown once each, and add a score for the face. */
abstract class Scoring extends DieByDie {
    /** A score only rises or only falls with the face, so the two ends of the die bound it. */
    Scoring(int count, Die die, int scoreOfLowest, int scoreOfHighest) {
        super(count, die, Math.min(scoreOfLowest, scoreOfHighest), Math.max(scoreOfLowest, scoreOfHighest));
    }

    abstract int score(int shown);

    @Override
    final int roll(Tray tray) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += score(tray.roll(count, die, i));
        }
        return total;
    }

    @Override
    final Polynomial oddsOfOne(Meter meter) {
        return DieOdds.scoring(new DieOdds.Faces(die.lowest(), die.sides()), this::score, meter);
    }
}
