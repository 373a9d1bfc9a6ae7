package dev.spellwright.core.graph;

import java.util.Arrays;

/** A hash table from longs to ints with no boxes, since a search looks up tens of millions. No key is -1. */
public final class LongMap {
    private static final int FIRST_BITS = 4;

    /** Each key, plus 1 so that 0 is an empty slot, beside its value. */
    private long[] slots = new long[2 << FIRST_BITS];

    private int shift = Long.SIZE - FIRST_BITS;
    private int size;

    public int get(long key, int absent) {
        int slot = slotOf(key);
        return slots[slot] == 0 ? absent : (int) slots[slot + 1];
    }

    public void put(long key, int value) {
        int slot = slotOf(key);
        slots[slot + 1] = value;
        if (slots[slot] == 0) {
            slots[slot] = key + 1;
            if (++size > slots.length / 4) {
                grow();
            }
        }
    }

    public void clear() {
        Arrays.fill(slots, 0);
        size = 0;
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    private int slotOf(long key) {
        int slot = 2 * (int) (((key ^ (key >>> 29)) * 0x9e3779b97f4a7c15L) >>> shift);
        while (slots[slot] != 0 && slots[slot] != key + 1) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (int i = 0; i < old.length; i += 2) {
            if (old[i] != 0) {
                int slot = slotOf(old[i] - 1);
                slots[slot] = old[i];
                slots[slot + 1] = old[i + 1];
            }
        }
    }
}
