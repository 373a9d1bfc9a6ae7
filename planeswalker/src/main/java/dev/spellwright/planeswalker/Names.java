package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Lists of names, in which a repeat is one more copy. */
final class Names {
    private Names() {}

    /** A fixed copy of what an action or a value was given, with no nulls. */
    static <T> Vector<T> copyOf(String field, Iterable<? extends T> given) {
        Vector<T> copy = Vector.ofAll(requireNonNull(given, field));
        copy.forEach(item -> requireNonNull(item, field));
        return copy;
    }

    static void requireDistinct(String field, Seq<?> items) {
        Seq<?> repeats = minus(copyOf(field, items), List.ofAll(items.distinct()));
        if (!repeats.isEmpty()) {
            throw new InvalidValueException(field, "must all differ, but " + repeats.head() + " is given twice");
        }
    }

    /** The names as a roster spells them. Those that it lacks stay as they are. */
    static Seq<String> spelled(Seq<String> names, Roster<?> roster) {
        return names.map(name -> roster.find(name).map(found -> found.name()).getOrElse(name));
    }

    /** The items without one copy for each of those taken, earliest copies first. */
    static <T> List<T> minus(Iterable<? extends T> items, Iterable<? extends T> taken) {
        // Only looked up, so its order never shows.
        java.util.Map<T, Integer> owed = new java.util.HashMap<>();
        taken.forEach(item -> owed.merge(item, 1, Integer::sum));
        List<T> rest = List.empty();
        for (T item : items) {
            if (owed.merge(item, -1, Integer::sum) < 0) {
                rest = rest.prepend(item);
            }
        }
        return rest.reverse();
    }

    /** The earliest items, as many copies of each as are allowed. */
    static <T> List<T> within(Seq<T> items, Seq<T> allowed) {
        return minus(items.reverse(), minus(items, allowed)).reverse();
    }
}
