package dev.spellwright.bluvardy;

/** B11: the switch that says for whom a spoken couplet is used up. */
public enum CoupletScope {
    /** For everyone. The standard ruling. */
    TABLE,
    /** For its speaker alone. */
    SPEAKER
}
