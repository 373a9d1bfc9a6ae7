package dev.spellwright.bluvardy;

/** Who decides whether a verse rhymes (B8). */
public enum RhymeRuling {
    /** The rules' judge. */
    BY_JUDGE,
    /** The GM, who has heard the verse and accepts every rhyme in it. */
    ACCEPTED_BY_GM
}
