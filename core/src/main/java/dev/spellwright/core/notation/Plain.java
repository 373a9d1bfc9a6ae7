package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;

/** Dice with no modifier. */
final class Plain extends Term {
    Plain(int count, Die die) {
        super(count, die, (long) count * die.lowest(), (long) count * die.highest());
    }

    @Override
    Modifiers modifiers() {
        return Modifiers.NONE;
    }

    @Override
    int roll(Tray tray) {
        return tray instanceof Reading reading ? reading.read(this, this) : tray.rollAll(count, die);
    }
}
