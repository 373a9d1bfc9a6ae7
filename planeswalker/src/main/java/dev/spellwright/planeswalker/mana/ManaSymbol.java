package dev.spellwright.planeswalker.mana;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** One symbol of a cost, from {@link ManaCost#symbols()}. */
@Value.Immutable(builder = false, copy = false)
public abstract sealed class ManaSymbol permits ImmutableManaSymbol {
    /** How a symbol is paid. */
    public enum Kind {
        /** One mana of the kind named, as {@code {R}} or {@code {C}}. */
        PLAIN,
        /** So much of anything, as {@code {3}}. */
        GENERIC,
        /** X of anything. */
        X,
        /** One mana of either kind named, as {@code {W/U}}. */
        HYBRID,
        /** One mana of the color named or two of anything, as {@code {2/W}}. */
        TWOBRID,
        /** One mana of a color named or 2 life, as {@code {W/P}}. */
        PHYREXIAN,
        /** {@code {S}}, which nothing pays. */
        SNOW
    }

    ManaSymbol() {}

    static ManaSymbol generic(int amount) {
        return ImmutableManaSymbol.of(Kind.GENERIC, 0, amount);
    }

    static ManaSymbol plain(int pile) {
        return ImmutableManaSymbol.of(Kind.PLAIN, Piles.only(pile), 1);
    }

    /** How it is paid. */
    public abstract Kind kind();

    /** The set of piles that it names. */
    abstract int piles();

    /** What it adds to the cost's mana value: for a generic symbol, its number. */
    public abstract int manaValue();

    /** The colors that it names, in color order. */
    public final Seq<Color> colors() {
        return Piles.colorsIn(piles());
    }

    /** Whether it names colorless mana, as {@code {C}} and {@code {C/W}} do. */
    public final boolean namesColorless() {
        return Piles.has(piles(), Piles.COLORLESS);
    }

    /** The symbol as cards spell it. */
    @Override
    public final String toString() {
        String inside = switch (kind()) {
            case PLAIN, HYBRID -> letters();
            case GENERIC -> Integer.toString(manaValue());
            case X -> "X";
            case TWOBRID -> "2/" + letters();
            case PHYREXIAN -> letters() + "/P";
            case SNOW -> "S";
        };
        return "{" + inside + "}";
    }

    /** Cards put colorless first, and two colors the short way round the color wheel: W/U, but G/W. */
    private String letters() {
        List<Integer> named = Piles.in(piles());
        boolean swapped = named.last() == Piles.COLORLESS || named.last() - named.head() > 2;
        return (swapped ? named.reverse() : named).map(Piles.LETTERS::charAt).mkString("/");
    }
}
