package dev.spellwright.bluvardy;

/** The classes that cast spells (B1). */
public enum CasterClass {
    /** Casts by Intelligence. */
    MAGIC_USER,
    /** Casts by Intelligence, and is used to heavy armor. */
    SWORDMAGE,
    /** Casts by Wisdom, and is used to heavy armor. */
    CLERIC
}
