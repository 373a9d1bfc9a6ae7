package dev.spellwright.fudge.houserules;

/** Which spells a caster can craft and memorize (F4, F19). */
public enum SpellAccess {
    /** Any that the GM prices. This is the standard. */
    ANY_SPELL,
    /** Only those in their slots: the first of their spells, as many as the {@link SlotTable} gives. */
    SPELL_LISTS
}
