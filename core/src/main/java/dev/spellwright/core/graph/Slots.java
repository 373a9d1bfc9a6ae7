package dev.spellwright.core.graph;

import java.util.Arrays;

/** Gives nodes places in arrays. Neighbours, which a move often leads to together, share a page and so a cache line. */
public final class Slots {
    private static final int PAGE_BITS = 3;
    private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

    private final LongMap pages = new LongMap();
    private long[] keys = new long[1 << PAGE_BITS];

    public int of(long node) {
        long key = node >>> PAGE_BITS;
        int page = pages.get(key, -1);
        return (page < 0 ? add(key) : page) << PAGE_BITS | ((int) node & IN_PAGE);
    }

    public long node(int slot) {
        return keys[slot >>> PAGE_BITS] << PAGE_BITS | (slot & IN_PAGE);
    }

    /** One more than the highest place that may have been given. */
    public int size() {
        return pages.size() << PAGE_BITS;
    }

    public long bytes() {
        return pages.bytes() + (long) Long.BYTES * keys.length;
    }

    private int add(long key) {
        int page = pages.size();
        if (page == keys.length) {
            keys = Arrays.copyOf(keys, 2 * page);
        }
        keys[page] = key;
        pages.put(key, page);
        return page;
    }
}
