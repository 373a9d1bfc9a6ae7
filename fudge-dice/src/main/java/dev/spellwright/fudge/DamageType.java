package dev.spellwright.fudge;

/** The kinds of damage that a backfire does (F21). */
public enum DamageType {
    /** Bruises and blows. */
    BASHING,
    /** Wounds that can kill. */
    LETHAL
}
