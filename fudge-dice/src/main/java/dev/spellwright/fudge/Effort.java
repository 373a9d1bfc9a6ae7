package dev.spellwright.fudge;

/** How much power goes into a counterspell or a dispel. */
public enum Effort {
    /** The usual price. */
    NORMAL,
    /** Twice the price, for +1. */
    DOUBLE;

    int times(int price) {
        return this == DOUBLE ? 2 * price : price;
    }
}
