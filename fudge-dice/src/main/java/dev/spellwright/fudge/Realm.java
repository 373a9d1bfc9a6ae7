package dev.spellwright.fudge;

/** Where a caster's magic comes from. It names the skill that they craft with, and all three work alike. */
public enum Realm {
    /** Arcane magic. */
    SPELL,
    /** Divine magic. */
    PRAYER,
    /** Magic drawn through the caster. */
    CHANNELLING
}
