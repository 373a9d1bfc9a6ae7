package dev.spellwright.bluvardy.verse.internal;

/** The loose rhymes of one stressed syllable: the vowel is the same, and one consonant after it slips. */
final class LooseEnding {
    /** Pairs that are hard to tell apart at the end of a word. T and D are left out: too many words end in them. */
    private static final long[] CONFUSED =
            Sound.setsOf("P K", "B G", "B D", "P B", "K G", "SH CH JH ZH", "F TH S", "V DH Z", "M NG");

    private static final long ENDING = Sound.setOf("S Z T D");
    private static final long HISS = Sound.setOf("S Z");
    private static final long LOST_BEFORE_HISS = Sound.setOf("V F TH DH T D");
    private static final long T = Sound.setOf("T");
    private static final long T_IS_LOST_AFTER = Sound.setOf("S F P K SH CH N");

    private LooseEnding() {}

    static boolean holds(long first, String firstWord, long second, String secondWord) {
        long a = Sound.toLastVowel(first);
        long b = Sound.toLastVowel(second);
        if (Sound.last(a) != Sound.last(b) || !Sound.endsStressed(a) || !Sound.endsStressed(b)) {
            return false;
        }
        long firstCoda = Sound.coda(first);
        long secondCoda = Sound.coda(second);
        return swapsOne(firstCoda, secondCoda)
                || addsOne(firstCoda, firstWord, secondCoda)
                || addsOne(secondCoda, secondWord, firstCoda);
    }

    /** Top and rock, or tops and rocks. */
    private static boolean swapsOne(long a, long b) {
        if (Sound.last(a) == Sound.last(b) && Sound.endsIn(a, ENDING)) {
            return swapsOne(Sound.dropLast(a), Sound.dropLast(b));
        }
        return Sound.dropLast(a) == Sound.dropLast(b) && Sound.endAlike(CONFUSED, a, b);
    }

    private static boolean addsOne(long longer, String word, long shorter) {
        long before = Sound.dropLast(longer);
        if (Spelling.isInflected(word) && Sound.endsIn(longer, ENDING)) {
            // Shows and flow, times and line.
            if (before == 0 ? shorter == 0 : NearRhyme.consonantsAreClose(before, shorter)) {
                return true;
            }
        }
        if (Sound.endsIn(longer, T)) {
            // Last and pass.
            return before == shorter && Sound.endsIn(before, T_IS_LOST_AFTER);
        }
        // Lives and eyes.
        return Sound.endsIn(longer, HISS)
                && Sound.endsIn(before, LOST_BEFORE_HISS)
                && Sound.join(Sound.dropLast(before), Sound.lastOf(longer, 1)) == shorter;
    }
}
