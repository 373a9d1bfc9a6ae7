package dev.spellwright.core;

import io.vavr.collection.List;

/** Vavr's own reversing and appending go through iterators, which exact odds would pay for in every branch. */
final class Lists {
    private Lists() {}

    static <T> List<T> reversed(List<T> items) {
        return items.size() < 2 ? items : reversedOnto(items, List.empty());
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return second.isEmpty() ? first : reversedOnto(reversed(first), second);
    }

    private static <T> List<T> reversedOnto(List<T> items, List<T> tail) {
        List<T> all = tail;
        for (List<T> rest = items; !rest.isEmpty(); rest = rest.tail()) {
            all = all.prepend(rest.head());
        }
        return all;
    }
}
