package dev.spellwright.bluvardy;

/** What the GM has ruled about a verse. Whatever the ruling, it must have enough lines and not repeat itself. */
public enum RhymeRuling {
    /** Nothing, so the rules' judge hears it (B8). */
    BY_JUDGE,
    /** It will do, however it rhymes and even with an odd line, as a limerick has. It may still be stale (B8). */
    ACCEPTED_BY_GM,
    /** It is stale, however it rhymes, so the spell fails and its mana and couplets are spent (B10). */
    STALE_BY_GM
}
