package dev.spellwright.core.internal;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The roller of real play: it draws faces and remembers them. */
public final class RecordingRoller implements Roller {
    private final Cursor cursor;
    private List<Roll> newestFirst = List.empty();

    public RecordingRoller(Dice dice) {
        cursor = new Cursor(dice);
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        int[] faces = new int[pool.count()];
        int total = 0;
        for (int i = 0; i < faces.length; i++) {
            int face = cursor.roll(pool.die());
            if (face == Cursor.NO_FACE) {
                throw new Stop(cursor.refusal(pool.die(), faces.length, i, who + "'s " + why));
            }
            faces[i] = face;
            total += pool.score(face);
        }
        newestFirst = newestFirst.prepend(Roll.of(who, why, pool.die(), faces, total));
        return total;
    }

    public Seq<Roll> rolls() {
        return newestFirst.reverse();
    }

    public Dice dice() {
        return cursor.dice();
    }
}
