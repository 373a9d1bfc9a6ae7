package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;

/** Dice that only keep one or drop one, as {@code 2d20kh1} and {@code 4d6kh3} do, and so need no sorting. */
final class KeepingByOne extends Modified {
    private final boolean keepsOne;
    private final boolean keepsHighest;

    KeepingByOne(int count, Die die, Modifiers modifiers, long min, long max, boolean keepsOne, boolean keepsHighest) {
        super(count, die, modifiers, min, max);
        this.keepsOne = keepsOne;
        this.keepsHighest = keepsHighest;
    }

    @Override
    int roll(Tray tray) {
        if (tray instanceof Reading reading) {
            return reading.read(this, this);
        }
        // With many large dice this sum may wrap, but the kept ones fit, so taking one away is still exact.
        int all = tray.rollAll(count, die);
        return keepsOne ? tray.extremeOfLast(count, keepsHighest) : all - tray.extremeOfLast(count, !keepsHighest);
    }
}
