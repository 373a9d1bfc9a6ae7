package dev.spellwright.planeswalker.mana;

/** The five colors, in color order (P1). Colorless is the lack of one. */
public enum Color {
    /** Written W. */
    WHITE,
    /** Written U. */
    BLUE,
    /** Written B. */
    BLACK,
    /** Written R. */
    RED,
    /** Written G. */
    GREEN;

    /** The color as a lower-case word, such as "red". */
    public String summary() {
        return Piles.word(Piles.of(this));
    }
}
