package dev.spellwright.bluvardy;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The couplets used up for the table, or for one speaker. Looking one up, adding one, hashing, and comparing two sets
 * that grew from the same one all take about as long in a long session as in a short one.
 */
final class SpentCouplets {
    static final SpentCouplets NONE = new SpentCouplets(List.empty(), 0, HashMap.empty(), HashMap.empty());

    /** So many couplets with the same end words are quicker to read through than to index. */
    private static final int FEW = 8;

    private final List<Wording> newestFirst;
    private final int hash;
    private final HashMap<String, Wording> byKey;

    /**
     * The first few couplets with the same end words share a shelf. Each later one is shelved under those end words with
     * each of the rarer half of its other words: whatever keeps most of its words must keep one of these.
     */
    private final HashMap<Long, List<Wording>> shelves;

    private SpentCouplets(
            List<Wording> newestFirst, int hash, HashMap<String, Wording> byKey, HashMap<Long, List<Wording>> shelves) {
        this.newestFirst = newestFirst;
        this.hash = hash;
        this.byKey = byKey;
        this.shelves = shelves;
    }

    boolean hasSameWords(Wording said) {
        return byKey.containsKey(said.key);
    }

    /** B10: whether one of these makes a couplet stale. */
    boolean spoils(Wording said, Staleness staleness) {
        return hasSameWords(said)
                || switch (staleness) {
                    case LIGHT_EDIT -> hasOriginalOf(said);
                    case END_WORDS -> shelves.containsKey(said.ends);
                    case SAME_WORDS -> false;
                };
    }

    private boolean hasOriginalOf(Wording said) {
        List<Wording> first = shelf(said.ends);
        return first.exists(said::isLightEditOf)
                || (first.size() >= FEW
                        && labels(said).exists(label -> shelf(label).exists(said::isLightEditOf)));
    }

    SpentCouplets plus(Wording said) {
        if (hasSameWords(said)) {
            return this;
        }
        List<Long> labels = shelf(said.ends).size() < FEW ? List.of(said.ends) : rarerHalf(said);
        return new SpentCouplets(
                newestFirst.prepend(said),
                hash + said.key.hashCode(),
                byKey.put(said.key, said),
                labels.foldLeft(
                        shelves,
                        (filled, label) -> filled.put(label, shelf(label).prepend(said))));
    }

    private List<Long> rarerHalf(Wording said) {
        return labels(said)
                .map(label -> Tuple.of(shelf(label).size(), label))
                .sorted((one, other) -> one._1.compareTo(other._1))
                .take((said.others.length + 1) / 2)
                .map(Tuple2::_2);
    }

    /** One for each different word. */
    private static List<Long> labels(Wording said) {
        List<Long> labels = List.empty();
        for (int i = 0; i < said.others.length; i++) {
            if (i == 0 || said.others[i] != said.others[i - 1]) {
                labels = labels.prepend(said.ends + said.others[i]);
            }
        }
        return labels;
    }

    private List<Wording> shelf(long label) {
        return shelves.getOrElse(label, List.empty());
    }

    SortedSet<String> keys() {
        return TreeSet.ofAll(newestFirst.iterator().map(spent -> spent.key));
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
            if (!that.byKey.get(spent.key).exists(same -> same.text.equals(spent.text))) {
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
