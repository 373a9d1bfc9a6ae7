package dev.spellwright.bluvardy;

/** B6: a spell one level above the caster's highest has half the chance. The switch says what is halved. */
public enum Overcasting {
    /** The target is first capped at 19, the best normal chance, so 24 gives 9. The standard ruling. */
    CAPPED,
    /** The whole target is halved, so 24 gives 12. */
    UNCAPPED
}
