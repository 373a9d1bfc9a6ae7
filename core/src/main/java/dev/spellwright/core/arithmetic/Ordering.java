package dev.spellwright.core.arithmetic;

import io.vavr.Tuple;
import io.vavr.collection.IndexedSeq;

/** The order in which odds and tallies list their values. */
public final class Ordering {
    private Ordering() {}

    /** Sorts values that are all of one comparable class, and leaves others as they are. */
    public static <T> IndexedSeq<T> naturalIfAny(IndexedSeq<T> values) {
        if (values.isEmpty() || !(values.head() instanceof Comparable<?>)) {
            return values;
        }
        Class<?> type = values.head().getClass();
        // Vavr's tuples claim to be comparable, but throw unless their parts are.
        boolean sortable = !(values.head() instanceof Tuple) && values.forAll(type::isInstance);
        return sortable ? values.sorted() : values;
    }
}
