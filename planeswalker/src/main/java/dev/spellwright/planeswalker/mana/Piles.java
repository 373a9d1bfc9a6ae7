package dev.spellwright.planeswalker.mana;

import io.vavr.collection.List;

/** The six piles of a pool as numbers: the colors in order, then colorless. A set of piles has a bit for each. */
final class Piles {
    static final int COUNT = 6;
    static final int COLORLESS = 5;
    static final int ALL = (1 << COUNT) - 1;
    static final String LETTERS = "WUBRGC";
    static final List<String> WORDS = List.of("white", "blue", "black", "red", "green", "colorless");

    private Piles() {}

    @SuppressWarnings("EnumOrdinal") // The enum is declared in color order.
    static int of(Color color) {
        return color.ordinal();
    }

    static String word(int pile) {
        return WORDS.get(pile);
    }

    static int only(int pile) {
        return 1 << pile;
    }

    static boolean has(int set, int pile) {
        return (set & only(pile)) != 0;
    }

    static boolean within(int set, int larger) {
        return (set & ~larger) == 0;
    }

    static List<Color> colorsIn(int set) {
        return List.of(Color.values()).filter(color -> has(set, of(color)));
    }

    static List<Integer> in(int set) {
        return List.range(0, COUNT).filter(pile -> has(set, pile));
    }
}
