package dev.spellwright.bluvardy;

/** B16: a skyclad caster who shuns metal pays 1 less for each level. The switch says whose levels count. */
public enum SkycladDiscount {
    /** The spell's. The standard ruling. */
    PER_SPELL_LEVEL,
    /** The caster's, which makes nearly every such spell cost 1. */
    PER_CASTER_LEVEL
}
