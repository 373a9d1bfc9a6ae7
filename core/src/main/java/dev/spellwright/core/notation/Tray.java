package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Cursor;
import dev.spellwright.core.rolling.Stop;
import java.util.Arrays;

/** Where the dice of one roll land, in the order drawn. It is its own cursor, which saves an object on every roll. */
final class Tray extends Cursor {
    private final DiceExpression expression;
    private int[] faces;
    private int size;

    Tray(DiceExpression expression, Dice dice, int likelyFaces) {
        super(dice);
        this.expression = expression;
        this.faces = new int[likelyFaces];
    }

    /** Throws one of a term's {@code count} dice, of which so many are finished. */
    int roll(int count, Die die, int finished) {
        int face = roll(die);
        if (face == Cursor.NO_FACE) {
            throw new Stop(refusal(die, count, finished, expression.toString()));
        }
        if (size == faces.length) {
            faces = Arrays.copyOf(faces, 2 * size);
        }
        faces[size++] = face;
        return face;
    }

    /** Throws each die once, and gives their sum. */
    int rollAll(int count, Die die) {
        int total = 0;
        int start = size;
        // With a counter of its own, the JIT unrolls this loop until small rolls are slower by a quarter.
        while (size != start + count) {
            total += roll(count, die, size - start);
        }
        return total;
    }

    /** A copy of the latest faces. */
    int[] last(int count) {
        return Arrays.copyOfRange(faces, size - count, size);
    }

    /** The highest or lowest of the latest faces. */
    int extremeOfLast(int count, boolean highest) {
        int extreme = faces[size - 1];
        for (int i = size - count; i < size; i++) {
            extreme = highest ? Math.max(extreme, faces[i]) : Math.min(extreme, faces[i]);
        }
        return extreme;
    }

    ExpressionRoll finish(int total) {
        return new ExpressionRoll(expression, faces, size, total, dice());
    }
}
