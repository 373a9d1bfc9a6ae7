package dev.spellwright.core;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Array;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Casters, spells or other named things, in the order that they were added. Names match whatever their letter case and
 * spacing, so no two may differ in only those. Finding, adding, replacing and removing take about the same time at any size.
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

    /** In order. One that is removed stays in its place, but without a position, until half of them are. */
    private final IndexedSeq<T> places;

    private final Positions positions;
    private final int size;

    // A race only finds the same immutable values twice.
    private @Nullable Roster<T> compact;
    private int hash;

    private Roster(IndexedSeq<T> places, Positions positions, int size) {
        this.places = places;
        this.positions = positions;
        this.size = size;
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
        return new Roster<>(all.size() <= FEW ? all : Vector.ofAll(all), Positions.of(all), all.size());
    }

    /** How many it holds. */
    public int size() {
        return size;
    }

    /** Whether it holds nothing. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** The position of the thing of that name, from 0, or -1 if there is none. */
    public int indexOf(String name) {
        return compact().positions.find(name);
    }

    /** Whether it holds something of that name. */
    public boolean contains(String name) {
        return positions.find(name) >= 0;
    }

    /** The thing of that name, if there is one. */
    public Option<T> find(String name) {
        int position = positions.find(name);
        return position < 0 ? Option.none() : Option.some(places.get(position));
    }

    /** The thing of that name, which must be there. */
    public T get(String name) {
        return find(name)
                .getOrElseThrow(
                        () -> new InvalidValueException("name", "must be one of " + summary() + ", not " + name));
    }

    /** This roster with the item in place of the one of its name, or else at the end. */
    public Roster<T> with(T item) {
        int position = positions.find(item.name());
        if (position < 0) {
            Require.range("size", size() + 1, 0, MAX_SIZE);
            // A few are numbered afresh, so that looking them up stays quickest.
            return size < FEW
                    ? ofAll(toSeq().append(item))
                    : new Roster<>(asVector().append(item), positions.plus(item.name(), places.size()), size + 1);
        }
        return new Roster<>(places.update(position, item), positions, size);
    }

    /** This roster without the thing of that name. */
    public Roster<T> without(String name) {
        int position = positions.find(name);
        if (position < 0) {
            return this;
        }
        if (places.size() <= FEW) {
            return ofAll(places.removeAt(position));
        }
        Roster<T> rest = new Roster<>(places, positions.minus(name), size - 1);
        return size <= FEW || 2 * rest.size <= places.size() ? rest.compact() : rest;
    }

    private Vector<T> asVector() {
        return places instanceof Vector<T> vector ? vector : Vector.ofAll(places);
    }

    /** The same roster with no empty places. */
    private Roster<T> compact() {
        if (size == places.size()) {
            return this;
        }
        Roster<T> known = compact;
        if (known == null) {
            known = ofAll(places.zipWithIndex()
                    .filter(place -> positions.find(place._1.name()) == place._2)
                    .map(place -> place._1));
            compact = known;
        }
        return known;
    }

    /** Everything, in order. */
    public IndexedSeq<T> toSeq() {
        return compact().places;
    }

    /** The first few names on one line, or "none". */
    public String summary() {
        if (isEmpty()) {
            return "none";
        }
        int unlisted = size() - NAMES_IN_SUMMARY;
        return Text.oneLine(toSeq().take(NAMES_IN_SUMMARY).map(Named::name).mkString(", "))
                + (unlisted > 0 ? " and " + unlisted + " more" : "");
    }

    @Override
    public Iterator<T> iterator() {
        return toSeq().iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other || !(other instanceof Roster<?> that) || size != that.size) {
            return this == other;
        }
        IndexedSeq<T> mine = toSeq();
        IndexedSeq<?> theirs = that.toSeq();
        for (int i = 0; i < size; i++) {
            if (!Objects.equals(mine.get(i), theirs.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Kept once found, because exact odds hash the same spells in every branch. */
    @Override
    public int hashCode() {
        if (hash == 0) {
            IndexedSeq<T> items = toSeq();
            int sum = 1;
            for (int i = 0; i < size; i++) {
                // A large odd factor, since casters often differ by one point here and one there.
                sum = sum * 0x9e3779b1 + items.get(i).hashCode();
            }
            hash = sum;
        }
        return hash;
    }

    @Override
    public String toString() {
        return toSeq().mkString("[", ", ", "]");
    }
}
