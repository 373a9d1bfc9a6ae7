package dev.spellwright.planeswalker.mana;

import dev.spellwright.planeswalker.mana.ManaSymbol.Kind;
import io.vavr.collection.List;

/**
 * A cost counted up for the payer, once, when the cost is made. Hybrid, twobrid and Phyrexian symbols are "flexible":
 * for each set of piles, a table counts those that name no pile outside it.
 */
final class Demand {
    /** For each pile, the symbols that only it can pay. */
    final int[] plain = new int[Piles.COUNT];
    /** The set of colors that any symbol names. */
    final int colors;
    /** The set of piles that flexible symbols name. */
    final int flexible;

    final int generic;
    final int xs;
    final int twobrids;
    final int phyrexians;
    final boolean snow;
    /** The symbols that name a pile. */
    final int colored;

    private final int[] hybridsWithin;
    private final int[] twobridsWithin;
    private final int[] phyrexiansWithin;

    Demand(List<ManaSymbol> symbols) {
        for (int pile = 0; pile < Piles.COUNT; pile++) {
            plain[pile] = symbols.count(ManaSymbol.plain(pile)::equals);
        }
        colors = named(symbols) & ~Piles.only(Piles.COLORLESS);
        flexible = named(symbols.filter(symbol -> symbol.kind() != Kind.PLAIN));
        generic = only(Kind.GENERIC, symbols).map(ManaSymbol::manaValue).sum().intValue();
        xs = only(Kind.X, symbols).size();
        snow = !only(Kind.SNOW, symbols).isEmpty();
        colored = symbols.count(symbol -> symbol.piles() != 0);
        hybridsWithin = countWithin(only(Kind.HYBRID, symbols), flexible);
        twobridsWithin = countWithin(only(Kind.TWOBRID, symbols), flexible);
        phyrexiansWithin = countWithin(only(Kind.PHYREXIAN, symbols), flexible);
        twobrids = twobridsWithin[flexible];
        phyrexians = phyrexiansWithin[flexible];
    }

    /**
     * The least that a set of piles must give to flexible symbols, when so many Phyrexian symbols are paid with life
     * and so many twobrids are doubled, that is, paid with two of anything.
     */
    int needOf(int set, int withLife, int doubled) {
        return hybridsWithin[set]
                + Math.max(0, phyrexiansWithin[set] - withLife)
                + Math.max(0, twobridsWithin[set] - doubled);
    }

    int twobridsWithin(int set) {
        return twobridsWithin[set];
    }

    /** Steps through the non-empty sets of flexible piles, from {@link #flexible} down to 0, which ends them. */
    int setAfter(int set) {
        return (set - 1) & flexible;
    }

    private static List<ManaSymbol> only(Kind kind, List<ManaSymbol> symbols) {
        return symbols.filter(symbol -> symbol.kind() == kind);
    }

    private static int named(List<ManaSymbol> symbols) {
        return symbols.foldLeft(0, (set, symbol) -> set | symbol.piles());
    }

    private static int[] countWithin(List<ManaSymbol> symbols, int lastSet) {
        int[] counts = new int[lastSet + 1];
        for (ManaSymbol symbol : symbols) {
            for (int set = 0; set <= lastSet; set++) {
                counts[set] += Piles.within(symbol.piles(), set) ? 1 : 0;
            }
        }
        return counts;
    }
}
