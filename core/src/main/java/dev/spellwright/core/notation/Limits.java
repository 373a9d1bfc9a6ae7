package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_DICE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Stop;

/** Holds an expression to its limits as its parts are made, and says where in the typed text one is broken. */
class Limits {
    final String text;
    /** The most dice that the parts made so far can roll, not counting those that wait for a name. */
    int dice;

    Limits(String text, int dice) {
        this.text = text;
        this.dice = dice;
    }

    /** An index as people count: from 1, with an emoji as one character. */
    final int position(int at) {
        return text.codePointCount(0, at) + 1;
    }

    /** For a reason whose only detail is the position. */
    final Stop refuse(NotationReason reason, int at) {
        return new Stop(reason.refuse(position(at)));
    }

    final <N extends Node> N fitting(N node, int at) {
        if ((node.min < Integer.MIN_VALUE || node.max > Integer.MAX_VALUE) && !node.is(Node.OPEN)) {
            throw refuse(NotationReason.TOO_LARGE, at);
        }
        return node;
    }

    final void addDice(long count, int at) {
        requireRoom(count, at);
        dice += (int) count;
    }

    final void requireRoom(long count, int at) {
        if (count > MAX_DICE - dice) {
            throw new Stop(NotationReason.TOO_MANY_DICE.refuse(MAX_DICE, position(at)));
        }
    }

    @CanIgnoreReturnValue
    final Die die(long sides, int at) {
        if (sides < 1 || sides > Die.MAX_SIDES) {
            throw new Stop(NotationReason.SIDES_OUT_OF_RANGE.refuse(Die.MAX_SIDES, position(at)));
        }
        return Die.of((int) sides);
    }
}
