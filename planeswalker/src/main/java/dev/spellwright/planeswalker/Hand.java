package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.Array;
import io.vavr.collection.Queue;
import io.vavr.collection.Seq;

/**
 * What a character holds for the length of one combat. A spell in neither list is spent.
 *
 * @param pool the unspent mana (P4)
 * @param prepared the names of the spells that can be cast, highest in the list first
 * @param upcoming the names of the spells still to prepare, the next one first
 */
public record Hand(Mana pool, Seq<String> prepared, Seq<String> upcoming) {
    /** How many prepared spells a character keeps at the end of a turn (P8). */
    public static final int LIMIT = 7;

    /** Rejects nulls. */
    public Hand {
        requireNonNull(pool, "pool");
        prepared = Array.ofAll(requireNonNull(prepared, "prepared"));
        // A queue, so that a spell goes to the bottom of any list at once.
        upcoming = Queue.ofAll(requireNonNull(upcoming, "upcoming"));
    }

    Hand withPool(Mana pool) {
        return new Hand(pool, prepared, upcoming);
    }

    Hand preparing(int count) {
        return new Hand(pool, prepared.appendAll(upcoming.take(count)), upcoming.drop(count));
    }

    /** This hand after paying for the prepared spell at a position. */
    Hand casting(int position, Mana paid, SpentSpells rule) {
        return new Hand(pool.minus(paid), prepared.removeAt(position), spend(upcoming, prepared.get(position), rule));
    }

    Hand keeping(Seq<String> kept, Seq<String> discarded, SpentSpells rule) {
        return new Hand(pool, kept, discarded.foldLeft(upcoming, (rest, spell) -> spend(rest, spell, rule)));
    }

    private static Seq<String> spend(Seq<String> upcoming, String spell, SpentSpells rule) {
        return rule == SpentSpells.TO_BOTTOM ? upcoming.append(spell) : upcoming;
    }
}
