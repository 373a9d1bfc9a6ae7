package dev.spellwright.fudge.houserules;

/** The two readings of the +1 that a counterspell gets when the spell is memorized (F14). */
public enum CounterBonus {
    /** The counterer has a spell of that name in memory, with its device at hand. This is the standard. */
    MEMORIZED_BY_COUNTERER,
    /** The caster cast it from memory. */
    CAST_FROM_MEMORY
}
