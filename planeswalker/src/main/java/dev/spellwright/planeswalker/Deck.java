package dev.spellwright.planeswalker;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/**
 * A list of spells' names that is drawn from the top and added to at the bottom. Searches hash and compare these in
 * every scene, so the hash is kept up as it changes, and decks drawn from one list share it and never read it again.
 */
final class Deck {
    static final Deck EMPTY = of(Vector.empty());

    // The hash is the sum of each name's hash times BASE to the power of its position. INVERSE undoes one BASE.
    private static final int BASE = 0x9E3779B9;
    private static final int INVERSE = 0x144CBC89;

    private final Vector<String> listed;
    private final int drawn;
    private final Vector<String> returned;
    private final int hash;
    /** BASE to the power of the size. */
    private final int power;

    private Deck(Vector<String> listed, int drawn, Vector<String> returned, int hash, int power) {
        this.listed = listed;
        this.drawn = drawn;
        this.returned = returned;
        this.hash = hash;
        this.power = power;
    }

    static Deck of(Vector<String> names) {
        return new Deck(names, 0, Vector.empty(), 0, 1).counting(names, Vector.empty());
    }

    int size() {
        return listed.size() - drawn + returned.size();
    }

    Seq<String> names() {
        return listed.drop(drawn).appendAll(returned);
    }

    /** So many names from the top, or all that there are. */
    List<String> top(int count) {
        List<String> top = List.empty();
        for (int at = drawn + Math.min(count, size()) - 1; at >= drawn; at--) {
            top = top.prepend(at < listed.size() ? listed.get(at) : returned.get(at - listed.size()));
        }
        return top;
    }

    /** This deck without the names that {@link #top} gave. */
    Deck after(Seq<String> top) {
        int rest = hash;
        int lower = power;
        for (String name : top) {
            rest = (rest - name.hashCode()) * INVERSE;
            lower *= INVERSE;
        }
        int fromList = Math.min(top.size(), listed.size() - drawn);
        return new Deck(listed, drawn + fromList, returned.drop(top.size() - fromList), rest, lower);
    }

    Deck withAtBottom(Seq<String> names) {
        return counting(names, returned.appendAll(names));
    }

    private Deck counting(Seq<String> added, Vector<String> returned) {
        int sum = hash;
        int higher = power;
        for (String name : added) {
            sum += name.hashCode() * higher;
            higher *= BASE;
        }
        return new Deck(listed, drawn, returned, sum, higher);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A shared list need not be read.
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck that
                && hash == that.hash
                && size() == that.size()
                && ((listed == that.listed && drawn == that.drawn)
                        ? returned.equals(that.returned)
                        : names().equals(that.names()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return names().mkString("[", ", ", "]");
    }
}
