package dev.spellwright.bluvardy;

import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The couplets used up for the table, or for one speaker. Looking one up, adding one, hashing, and comparing two sets
 * that grew from the same one all take about as long in a long session as in a short one.
 */
final class SpentCouplets {
    static final SpentCouplets NONE = new SpentCouplets(List.empty(), 0, HashMap.empty(), HashMap.empty());

    /** So many couplets with the same end words are quicker to read through than to index. */
    private static final int FEW = 16;

    private final List<Wording> newestFirst;
    private final int hash;
    private final HashMap<Wording, Wording> byKey;

    /**
     * The first couplets with the same end words share a shelf. Each later one is shelved under those end words with
     * each of the rarer half of its other words: whatever keeps most of its words must keep one of these.
     */
    private final HashMap<Long, Shelf> shelves;

    private SpentCouplets(
            List<Wording> newestFirst, int hash, HashMap<Wording, Wording> byKey, HashMap<Long, Shelf> shelves) {
        this.newestFirst = newestFirst;
        this.hash = hash;
        this.byKey = byKey;
        this.shelves = shelves;
    }

    boolean hasSameWords(Wording said) {
        return byKey.containsKey(said);
    }

    /** B10: whether one of these makes a couplet stale. */
    boolean spoils(Wording said, Staleness staleness) {
        if (byKey.isEmpty()) {
            return false;
        }
        return hasSameWords(said)
                || switch (staleness) {
                    case LIGHT_EDIT -> hasOriginalOf(said);
                    case END_WORDS -> shelves.containsKey(said.ends);
                    case SAME_WORDS -> false;
                };
    }

    private boolean hasOriginalOf(Wording said) {
        Shelf first = shelf(said.ends);
        boolean found = first.hasOriginalOf(said);
        for (int i = 0; !found && first.size == FEW && i < said.others.length; i++) {
            found = shelf(said.ends + said.others[i]).hasOriginalOf(said);
        }
        return found;
    }

    SpentCouplets plus(Wording said) {
        if (hasSameWords(said)) {
            return this;
        }
        Shelf first = shelf(said.ends);
        return new SpentCouplets(
                newestFirst.prepend(said),
                hash + said.hashCode(),
                byKey.put(said, said),
                first.size < FEW ? shelves.put(said.ends, first.plus(said)) : shelvedByRarerWords(said));
    }

    SpentCouplets plus(String field, Iterable<String> wordings) {
        return List.ofAll(wordings).foldLeft(this, (spent, text) -> spent.plus(Wording.parse(field, text)));
    }

    private HashMap<Long, Shelf> shelvedByRarerWords(Wording said) {
        // A word's position is in the low half of each, and the size of its shelf above.
        long[] byRarity = new long[said.others.length];
        for (int i = 0; i < byRarity.length; i++) {
            byRarity[i] = ((long) shelf(said.ends + said.others[i]).size << Integer.SIZE) | i;
        }
        Arrays.sort(byRarity);
        HashMap<Long, Shelf> filled = shelves;
        for (int i = 0; 2 * i < byRarity.length; i++) {
            long label = said.ends + said.others[(int) byRarity[i]];
            filled = filled.put(label, shelf(label).plus(said));
        }
        return filled;
    }

    private Shelf shelf(long label) {
        return shelves.getOrElse(label, Shelf.EMPTY);
    }

    SortedSet<String> keys() {
        return TreeSet.ofAll(newestFirst.iterator().map(Wording::key));
    }

    SortedSet<String> wordings() {
        return TreeSet.ofAll(newestFirst.iterator().map(spent -> spent.text));
    }

    /** Sets that grew from the same one share the end of their lists, which needs no look. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof SpentCouplets that)
                || hash != that.hash
                || newestFirst.size() != that.newestFirst.size()) {
            return false;
        }
        for (List<Wording> mine = newestFirst, theirs = that.newestFirst;
                mine != theirs;
                mine = mine.tail(), theirs = theirs.tail()) {
            Wording spent = mine.head();
            if (!that.byKey.get(spent).exists(same -> same.text.equals(spent.text))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return wordings().mkString("[", ", ", "]");
    }
}
