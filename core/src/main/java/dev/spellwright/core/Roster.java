package dev.spellwright.core;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Array;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Casters, spells or other named things, in the order that they were added. Names match whatever their letter case and
 * spacing, so no two may differ in only those. Finding, adding and replacing take about the same time at any size.
 *
 * @param <T> what it holds
 */
public final class Roster<T extends Named> implements Iterable<T> {
    /** The most that one roster holds. */
    public static final int MAX_SIZE = 1_000_000;

    private static final int NAMES_IN_SUMMARY = 8;

    /** Up to here, copying an array to replace one item is cheaper than a path through a tree. */
    private static final int FEW = 32;

    private static final Roster<?> EMPTY = ofAll(Array.<Named>empty());

    private final IndexedSeq<T> items;
    private final Positions positions;

    private int hash;

    private Roster(IndexedSeq<T> items, Positions positions) {
        this.items = items;
        this.positions = positions;
    }

    /** A roster of nothing. */
    @SuppressWarnings("unchecked") // It holds no T.
    public static <T extends Named> Roster<T> empty() {
        return (Roster<T>) EMPTY;
    }

    /** A roster of the given things, whose names must differ. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <T extends Named> Roster<T> of(T... items) {
        return ofAll(Arrays.asList(items));
    }

    /** A roster of the given things, whose names must differ. */
    public static <T extends Named> Roster<T> ofAll(Iterable<? extends T> items) {
        Array<T> all = Array.ofAll(items);
        Require.range("size", all.size(), 0, MAX_SIZE);
        return new Roster<>(all.size() <= FEW ? all : Vector.ofAll(all), Positions.of(all));
    }

    /** How many it holds. */
    public int size() {
        return items.size();
    }

    /** Whether it holds nothing. */
    public boolean isEmpty() {
        return items.isEmpty();
    }

    /** The position of the thing of that name, from 0, or -1 if there is none. */
    public int indexOf(String name) {
        return positions.find(name);
    }

    /** Whether it holds something of that name. */
    public boolean contains(String name) {
        return indexOf(name) >= 0;
    }

    /** The thing of that name, if there is one. */
    public Option<T> find(String name) {
        int position = indexOf(name);
        return position < 0 ? Option.none() : Option.some(items.get(position));
    }

    /** The thing of that name, which must be there. */
    public T get(String name) {
        return find(name)
                .getOrElseThrow(
                        () -> new InvalidValueException("name", "must be one of " + summary() + ", not " + name));
    }

    /** This roster with the item in place of the one of its name, or else at the end. */
    public Roster<T> with(T item) {
        int position = indexOf(item.name());
        if (position < 0) {
            Require.range("size", size() + 1, 0, MAX_SIZE);
            return new Roster<>(Vector.ofAll(items).append(item), positions.plus(item.name(), size()));
        }
        return new Roster<>(items.update(position, item), positions);
    }

    /** This roster without the thing of that name. Takes time in proportion to the size. */
    public Roster<T> without(String name) {
        int position = indexOf(name);
        return position < 0 ? this : ofAll(items.removeAt(position));
    }

    /** Everything, in order. */
    public IndexedSeq<T> toSeq() {
        return items;
    }

    /** The first few names on one line, or "none". */
    public String summary() {
        if (isEmpty()) {
            return "none";
        }
        int unlisted = size() - NAMES_IN_SUMMARY;
        return Text.oneLine(items.take(NAMES_IN_SUMMARY).map(Named::name).mkString(", "))
                + (unlisted > 0 ? " and " + unlisted + " more" : "");
    }

    @Override
    public Iterator<T> iterator() {
        return items.iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Roster<?> that && items.equals(that.items));
    }

    /** Kept once found, because exact odds hash the same spells in every branch. */
    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = items.hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return items.mkString("[", ", ", "]");
    }
}
