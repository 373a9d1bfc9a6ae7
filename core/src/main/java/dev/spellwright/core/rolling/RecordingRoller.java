package dev.spellwright.core.rolling;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The roller of real play: it draws faces and remembers them. */
public final class RecordingRoller extends Cursor implements Roller {
    private List<Roll> newestFirst = List.empty();

    public RecordingRoller(Dice dice) {
        super(dice);
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        Roll roll = Roll.of(who, why, pool, rolled -> {
            int face = roll(pool.die());
            if (face == NO_FACE) {
                throw new Stop(refusal(pool.die(), pool.count(), rolled, who + "'s " + why));
            }
            return face;
        });
        newestFirst = newestFirst.prepend(roll);
        return roll.total();
    }

    public Seq<Roll> rolls() {
        return newestFirst.reverse();
    }
}
