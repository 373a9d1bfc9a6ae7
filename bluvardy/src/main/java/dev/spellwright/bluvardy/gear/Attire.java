package dev.spellwright.bluvardy.gear;

/** What a caster wears (B15, B16). */
public enum Attire {
    /** Nothing at all, which makes spells cheaper. */
    SKYCLAD,
    /** Clothes and no armor. */
    CLOTHES,
    /** Leather, or any other armor with no metal in it. */
    LEATHER,
    /** Studded armor. */
    STUDDED,
    /** Chain mail. */
    CHAIN,
    /** Plate mail. */
    PLATE,
    /** Armor of any kind whose metal is mithril. */
    MITHRIL
}
