package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_EXPLOSIONS;

import dev.spellwright.core.dice.Die;

/** Dice that only explode, which are rolled often enough to have a loop of their own. */
final class Exploding extends Modified {
    Exploding(int count, Die die, Modifiers modifiers, long min, long max) {
        super(count, die, modifiers, min, max);
    }

    @Override
    int roll(Tray tray) {
        if (tray instanceof Reading reading) {
            return reading.read(this, this);
        }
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
}
