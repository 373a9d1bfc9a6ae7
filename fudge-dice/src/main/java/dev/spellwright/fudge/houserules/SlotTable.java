package dev.spellwright.fudge.houserules;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/** How many slots each realm skill gives under Spell Lists (F19). */
@Value.Immutable
public abstract sealed class SlotTable permits ImmutableSlotTable {
    private static final int MAX_SLOTS = 1000;
    private static final int MAX_PER_STEP = 100;

    /** Spellwright's own numbers. The author names this table, but the text does not contain it. */
    public static final SlotTable STANDARD =
            of(Trait.TERRIBLE, 1, 2, 3, 5, 7, 10, 13, 16).withPerStepBeyond(3);

    SlotTable() {}

    /** A table that starts at a skill and adds nothing past its last number. */
    public static SlotTable of(Trait lowest, int... slots) {
        return of(lowest, Vector.ofAll(slots));
    }

    /** A table that starts at a skill and adds nothing past its last number. */
    public static SlotTable of(Trait lowest, Iterable<Integer> slots) {
        return ImmutableSlotTable.create(lowest, Vector.ofAll(slots), 0);
    }

    /** The skill of the first number. A lower skill gives none. */
    public abstract Trait lowest();

    /** From 1 to 1,000 numbers, one for each rung upwards, each from the one before it to 1,000. */
    public abstract Seq<Integer> slots();

    /** The slots added for each rung past the last number, from 0 to 100. */
    public abstract int perStepBeyond();

    /** This table, adding so many slots for each rung past its last number. */
    public abstract SlotTable withPerStepBeyond(int perStepBeyond);

    /** The slots that a skill gives. */
    public final int slotsFor(Trait skill) {
        int steps = skill.value() - lowest().value();
        int listed = Math.min(steps, slots().size() - 1);
        return steps < 0 ? 0 : slots().get(listed) + (steps - listed) * perStepBeyond();
    }

    @Value.Check
    void check() {
        if (slots().isEmpty() || slots().size() > Rows.MAX) {
            throw new InvalidValueException("slots", "must have from 1 to " + Rows.MAX + " numbers");
        }
        int least = 0;
        for (int number : slots()) {
            least = Require.range("slots", number, least, MAX_SLOTS);
        }
        Require.range("perStepBeyond", perStepBeyond(), 0, MAX_PER_STEP);
    }
}
