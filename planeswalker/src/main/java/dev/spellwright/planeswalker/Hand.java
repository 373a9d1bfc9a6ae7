package dev.spellwright.planeswalker;

import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** What a character holds for the length of one combat. A spell in neither list is spent. */
@Value.Immutable(builder = false, copy = false, lazyhash = true)
public abstract sealed class Hand permits ImmutableHand {
    /** How many prepared spells a character keeps at the end of a turn (P8). */
    public static final int LIMIT = 7;

    Hand() {}

    /** A hand as from a save. The builder of a character checks it against their list. */
    public static Hand of(Mana pool, Iterable<String> prepared, Iterable<String> upcoming) {
        return ImmutableHand.of(
                pool, Names.copyOf("prepared", prepared).toList(), Deck.of(Names.copyOf("upcoming", upcoming)));
    }

    /** The unspent mana (P4). */
    public abstract Mana pool();

    /** The names of the spells that can be cast, highest in the list first. */
    public abstract Seq<String> prepared();

    abstract Deck deck();

    /** The names of the spells still to prepare, the next one first. */
    public final Seq<String> upcoming() {
        return deck().names();
    }

    final Hand withPool(Mana pool) {
        return ImmutableHand.of(pool, prepared(), deck());
    }

    final Hand preparing(Seq<String> top) {
        return top.isEmpty() ? this : ImmutableHand.of(pool(), prepared().appendAll(top), deck().after(top));
    }

    /** Of two prepared copies, the higher is cast. */
    final Hand casting(String spell, Mana paid, SpentSpells rule) {
        return ImmutableHand.of(
                pool().minus(paid), prepared().removeAt(prepared().indexOf(spell)), spending(List.of(spell), rule));
    }

    /** Of two prepared copies, the lower is discarded. */
    final Hand discarding(Seq<String> spells, SpentSpells rule) {
        return ImmutableHand.of(
                pool(), Names.minus(prepared().reverse(), spells).reverse(), spending(spells, rule));
    }

    private Deck spending(Seq<String> spells, SpentSpells rule) {
        return rule == SpentSpells.TO_BOTTOM ? deck().withAtBottom(spells) : deck();
    }
}
