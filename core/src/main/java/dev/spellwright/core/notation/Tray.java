package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Cursor;
import dev.spellwright.core.rolling.Stop;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where the dice of one roll land, in the order drawn. It is its own cursor, which saves an object on every roll. */
class Tray extends Cursor {
    private final DiceExpression expression;
    private int[] faces;
    private int size;

    Tray(DiceExpression expression, Dice dice, int likelyFaces) {
        super(dice);
        this.expression = expression;
        this.faces = new int[likelyFaces];
    }

    /** Throws one of a term's {@code count} dice, of which so many are finished. */
    final int roll(int count, Die die, int finished) {
        int face = roll(die);
        if (face == Cursor.NO_FACE) {
            throw new Stop(refusal(die, count, finished, expression.toString()));
        }
        if (size == faces.length) {
            faces = Arrays.copyOf(faces, 2 * size + 2);
        }
        faces[size++] = face;
        return face;
    }

    /** Throws each die once, and gives their sum. */
    final int rollAll(int count, Die die) {
        int total = 0;
        int start = size;
        // With a counter of its own, the JIT unrolls this loop until small rolls are slower by a quarter.
        while (size != start + count) {
            total += roll(count, die, size - start);
        }
        return total;
    }

    /** The highest or lowest of the latest faces. */
    final int extremeOfLast(int count, boolean highest) {
        int extreme = faces[size - 1];
        for (int i = size - count; i < size; i++) {
            extreme = highest ? Math.max(extreme, faces[i]) : Math.min(extreme, faces[i]);
        }
        return extreme;
    }

    /** Throws each die once, and gives the sum of the scores of those kept. */
    final int rollAndKeep(int count, Die die, Keep keep, @Nullable Target target) {
        rollAll(count, die);
        return keep.total(faces, size - count, size, target);
    }

    final ExpressionRoll finish(int total) {
        return new ExpressionRoll(expression, faces, size, total, dice());
    }
}
