package dev.spellwright.core.rolling;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.ExpressionRoll;
import dev.spellwright.core.notation.TermRoll;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;

/** The roller of real play: it draws faces and remembers them. */
public final class RecordingRoller implements Roller {
    private Cursor cursor;
    private List<Roll> newestFirst = List.empty();

    public RecordingRoller(Dice dice) {
        cursor = new Cursor(dice);
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        Roll roll = Roll.of(who, why, pool, rolled -> {
            int face = cursor.roll(pool.die());
            if (face == Cursor.NO_FACE) {
                throw new Stop(cursor.refusal(pool.die(), pool.count(), rolled, who + "'s " + why));
            }
            return face;
        });
        newestFirst = newestFirst.prepend(roll);
        return roll.total();
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        ExpressionRoll fallen = dice.roll(cursor.dice()).getOrElseThrow(Stop::new);
        cursor = new Cursor(fallen.dice());
        for (TermRoll term : fallen.terms()) {
            int[] faces = new int[term.faces().size()];
            Arrays.setAll(faces, i -> term.faces().get(i).shown());
            newestFirst = newestFirst.prepend(Roll.of(who, why, term.die(), faces, term.total()));
        }
        return fallen.total();
    }

    public Dice dice() {
        return cursor.dice();
    }

    public Seq<Roll> rolls() {
        return newestFirst.reverse();
    }
}
