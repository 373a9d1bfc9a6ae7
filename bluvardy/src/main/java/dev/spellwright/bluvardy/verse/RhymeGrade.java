package dev.spellwright.bluvardy.verse;

/** How well two lines rhyme, from best to worst. */
public enum RhymeGrade {
    /** The same sounds from a stressed vowel on: night and light. */
    PERFECT,
    /** Close sounds: time and mine, or sea and memory. */
    NEAR,
    /** Alike only on the page: cough and bough. */
    SPELLING,
    /** No rhyme. */
    NONE,
    /** The judge cannot tell, because it does not read the script that the lines end in. */
    UNJUDGED;

    /** Whether this grade is as good as {@code least}, or better. */
    public boolean isAtLeast(RhymeGrade least) {
        return compareTo(least) <= 0;
    }
}
