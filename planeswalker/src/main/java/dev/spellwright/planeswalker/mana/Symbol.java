package dev.spellwright.planeswalker.mana;

import io.vavr.collection.List;

/**
 * One symbol of a cost.
 *
 * @param kind how it is paid
 * @param piles the set of piles that it names
 * @param manaValue what it adds to the cost's mana value
 */
record Symbol(Kind kind, int piles, int manaValue) {
    enum Kind {
        /** One mana of the pile named. */
        PLAIN,
        /** So much of anything. */
        GENERIC,
        /** X of anything. */
        X,
        /** One mana of either pile named. */
        HYBRID,
        /** One mana of the color named, or two of anything. */
        TWOBRID,
        /** One mana of a color named, or 2 life. */
        PHYREXIAN,
        /** Never payable. */
        SNOW
    }

    static Symbol generic(int amount) {
        return new Symbol(Kind.GENERIC, 0, amount);
    }

    static Symbol plain(int pile) {
        return new Symbol(Kind.PLAIN, Piles.only(pile), 1);
    }

    @Override
    public String toString() {
        String inside = switch (kind) {
            case PLAIN, HYBRID -> letters();
            case GENERIC -> Integer.toString(manaValue);
            case X -> "X";
            case TWOBRID -> "2/" + letters();
            case PHYREXIAN -> letters() + "/P";
            case SNOW -> "S";
        };
        return "{" + inside + "}";
    }

    /** Cards put colorless first, and two colors the short way round the color wheel: W/U, but G/W. */
    private String letters() {
        List<Integer> named = Piles.in(piles);
        boolean swapped = named.last() == Piles.COLORLESS || named.last() - named.head() > 2;
        return (swapped ? named.reverse() : named).map(Piles.LETTERS::charAt).mkString("/");
    }
}
