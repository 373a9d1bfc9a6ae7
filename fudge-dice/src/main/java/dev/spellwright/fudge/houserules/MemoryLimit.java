package dev.spellwright.fudge.houserules;

/** What caps the power of a spell that a caster memorizes (F10). */
public enum MemoryLimit {
    /** Their maximum power. This is the standard. */
    MAX_POWER,
    /** Their Willpower, as under the author's optional Abstract Power. */
    WILLPOWER
}
