package dev.spellwright.core.graph;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Branches by a long key. */
public final class BranchMap {
    private final LongMap places = new LongMap();
    private final java.util.List<Branches> found = new ArrayList<>();
    private long bytes;

    public @Nullable Branches get(long key) {
        int place = places.get(key, -1);
        return place < 0 ? null : found.get(place);
    }

    public void put(long key, Branches branches) {
        places.put(key, found.size());
        found.add(branches);
        bytes += branches.bytes();
    }

    public long bytes() {
        return bytes;
    }
}
