package dev.spellwright.planeswalker.mana;

/** Which mana may pay the part of a cost that names no color (P13). */
public enum ColorRule {
    /** Any mana. This is the standard rule. */
    ANY,
    /** Colored mana pays only toward a spell that has its color, or that has no color. */
    STRICT
}
