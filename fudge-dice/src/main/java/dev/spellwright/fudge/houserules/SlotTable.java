package dev.spellwright.fudge.houserules;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.internal.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * How many slots each realm skill gives under Spell Lists (F19).
 *
 * @param lowest the skill of the first number; a lower skill gives none
 * @param slots from 1 to 1,000 numbers, one for each rung upwards, each from the one before it to 1,000
 * @param perStepBeyond the slots added for each rung past the last number, from 0 to 100
 */
public record SlotTable(Trait lowest, Seq<Integer> slots, int perStepBeyond) {
    private static final int MAX_SLOTS = 1000;
    private static final int MAX_PER_STEP = 100;

    /** Spellwright's own numbers. The author names this table, but the text does not contain it. */
    public static final SlotTable STANDARD =
            of(Trait.TERRIBLE, 1, 2, 3, 5, 7, 10, 13, 16).withPerStepBeyond(3);

    /** Checks the ranges. */
    public SlotTable {
        requireNonNull(lowest, "lowest");
        if (slots.isEmpty() || slots.size() > Limits.TABLE_ROWS) {
            throw new InvalidValueException("slots", "must have from 1 to " + Limits.TABLE_ROWS + " numbers");
        }
        int least = 0;
        for (int number : slots) {
            least = Require.range("slots", number, least, MAX_SLOTS);
        }
        Require.range("perStepBeyond", perStepBeyond, 0, MAX_PER_STEP);
    }

    /** A table that starts at a skill and adds nothing past its last number. */
    public static SlotTable of(Trait lowest, int... slots) {
        return new SlotTable(lowest, Vector.ofAll(slots), 0);
    }

    /** This table, adding so many slots for each rung past its last number. */
    public SlotTable withPerStepBeyond(int perStepBeyond) {
        return new SlotTable(lowest, slots, perStepBeyond);
    }

    /** The slots that a skill gives. */
    public int slotsFor(Trait skill) {
        int steps = skill.value() - lowest.value();
        int listed = Math.min(steps, slots.size() - 1);
        return steps < 0 ? 0 : slots.get(listed) + (steps - listed) * perStepBeyond;
    }
}
