package dev.spellwright.bluvardy.verse.internal;

/** The ways in which two sounds can fall short of a perfect rhyme and still be heard as a rhyme. */
final class NearRhyme {
    /** Vowels that may stand for each other before the same consonants. */
    private static final long[] CLOSE_VOWELS = Sound.setsOf("IY IH", "EY EH", "AY OY", "AH UH", "UH UW", "AA AO");

    /** Vowels close enough only when the spelling helps: come and home, but not sun and stone. */
    private static final long[] CLOSE_IN_PRINT = Sound.setsOf("IY EH", "IY EY", "AH AA AO OW", "OW AW", "OW UH");

    /** An R pulls the vowel before it further than other consonants do. */
    private static final long[] CLOSE_BEFORE_R = Sound.setsOf("IH EH", "AO UH");

    private static final long[] CLOSE_IN_PRINT_BEFORE_R = Sound.setsOf("AA AO EH");

    /** Many accents lengthen the vowel of past, toward that of haste. */
    private static final long[] CLOSE_BEFORE_ST = Sound.setsOf("AE EY");

    /** A weak vowel that the metre stresses is heard as any of its neighbours: the y of symmetry meets eye. */
    private static final long[] CLOSE_WHEN_WEAK =
            Sound.setsOf("IY AY", "IY EY", "AH EH", "AH IH", "AH AE", "AH AO", "AH EY", "AH AA", "AH OW");

    /** In the first of two rhyming syllables, short vowels pass for each other: heaven and given. */
    private static final long[] CLOSE_BEFORE_SYLLABLE = Sound.setsOf("EH IH IY", "AH AA OW UW", "AE AA EH EY");

    private static final long[] CLOSE_CONSONANTS = Sound.setsOf("S Z", "TH DH", "F V", "M N", "N NG", "SH ZH", "S SH");

    private static final long[] ONE_SPELLING = Sound.setsOf("S Z", "TH DH");

    /** An N blurs the short vowel before it, so that many say pen as pin. */
    private static final long[] CLOSE_BEFORE_NASAL = Sound.setsOf("IH EH", "AH AA AO");

    private static final long NASAL = Sound.setOf("N NG");
    private static final long R = Sound.parse("R");
    private static final long ST = Sound.parse("S T");
    private static final long ING = Sound.parse("IH NG");
    private static final long IN = Sound.parse("AH N");
    private static final long ER = Sound.setOf("ER");
    private static final long WEAK = Sound.setOf("AH ER IH IY OW UW");
    private static final long Y = Sound.setOf("IY");
    private static final long AO = Sound.setOf("AO");
    private static final long FAINT = Sound.setOf("S Z D");
    private static final long SCHWA = Sound.setOf("AH");
    private static final long LIKE_ER = Sound.setOf("IH EH AO AA");

    private NearRhyme() {}

    /** Whether the two make a near rhyme, given whether their last vowels are written with the same letter. */
    static boolean holds(long first, long second, boolean sameLetter) {
        long a = Sound.toLastVowel(first);
        long b = Sound.toLastVowel(second);
        if (takesBeat(first) && takesBeat(second)) {
            return lastSyllablesAreClose(first, second, sameLetter);
        }
        if (weakEnding(first) != weakEnding(second)) {
            return false;
        }
        if (Sound.endsStressed(a) || Sound.endsStressed(b)) {
            // King and running, but not sun and ribbon.
            return !Sound.endsIn(a, SCHWA) && !Sound.endsIn(b, SCHWA);
        }
        return syllablesBeforeAreClose(Sound.dropLast(a), Sound.dropLast(b));
    }

    /** The last syllable, with -ing as it is said in passing, so that taking meets bacon. */
    private static long weakEnding(long sound) {
        long syllable = Sound.unstressed(Sound.lastSyllables(sound, 1));
        return syllable == ING ? IN : syllable;
    }

    /** Verse can stress a full vowel, a weak syllable that follows another, or the y of a long word. */
    static boolean takesBeat(long sound) {
        long toVowel = Sound.toLastVowel(sound);
        if (Sound.endsIn(toVowel, Y) && Sound.lastSyllables(sound, 2) != sound) {
            return true;
        }
        return Sound.endsStressed(toVowel)
                || !Sound.endsIn(toVowel, WEAK)
                || !Sound.endsStressed(Sound.toLastVowel(Sound.dropLast(toVowel)));
    }

    private static boolean lastSyllablesAreClose(long first, long second, boolean sameLetter) {
        long a = Sound.toLastVowel(first);
        long b = Sound.toLastVowel(second);
        long coda = Sound.coda(first);
        if (Sound.last(a) == Sound.last(b)) {
            return consonantsAreClose(coda, Sound.coda(second))
                    || addsLittle(first, second)
                    || addsLittle(second, first);
        }
        if (coda != Sound.coda(second)) {
            return meetsEr(first, second) || meetsEr(second, first);
        }
        if (startsWithR(coda)) {
            return Sound.endAlike(CLOSE_BEFORE_R, a, b)
                    || (sameLetter && Sound.endAlike(CLOSE_IN_PRINT_BEFORE_R, a, b));
        }
        if (coda == ST && Sound.endAlike(CLOSE_BEFORE_ST, a, b)) {
            return true;
        }
        if (Sound.endsIn(Sound.first(coda), NASAL) && Sound.endAlike(CLOSE_BEFORE_NASAL, a, b)) {
            return true;
        }
        boolean weak = !Sound.endsStressed(a) || !Sound.endsStressed(b);
        if (weak && sameLetter && coda != 0) {
            // The beat gives a weak vowel back the sound of its letter: infinite and sight.
            return true;
        }
        if (weak && Sound.endAlike(CLOSE_WHEN_WEAK, a, b)) {
            return true;
        }
        return coda != 0
                && (Sound.endAlike(CLOSE_VOWELS, a, b) || (sameLetter && Sound.endAlike(CLOSE_IN_PRINT, a, b)));
    }

    private static boolean syllablesBeforeAreClose(long first, long second) {
        long a = Sound.toLastVowel(first);
        long b = Sound.toLastVowel(second);
        if (Sound.last(a) == Sound.last(b)) {
            return consonantsAreClose(Sound.coda(first), Sound.coda(second));
        }
        return Sound.coda(first) == Sound.coda(second) && Sound.endAlike(CLOSE_BEFORE_SYLLABLE, a, b);
    }

    /** With the same vowel: a plural (stones, bone), a faint D (kind, mine), or an R that Britain drops (lord, fraud). */
    private static boolean addsLittle(long longer, long shorter) {
        long vowel = Sound.toLastVowel(longer);
        long coda = Sound.coda(shorter);
        if (!Sound.endsStressed(vowel) || !Sound.endsStressed(Sound.toLastVowel(shorter))) {
            return false;
        }
        if (Sound.coda(longer) == Sound.join(R, coda)) {
            return Sound.endsIn(vowel, AO);
        }
        return coda != 0 && Sound.dropLast(Sound.coda(longer)) == coda && Sound.endsIn(longer, FAINT);
    }

    /** The dictionary writes the vowel and R of "heard" as one phoneme, and those of "feared" as two. */
    private static boolean meetsEr(long withEr, long withR) {
        return Sound.endsIn(Sound.toLastVowel(withEr), ER)
                && Sound.endsIn(Sound.toLastVowel(withR), LIKE_ER)
                && Sound.coda(withR) == Sound.join(R, Sound.coda(withEr));
    }

    private static boolean startsWithR(long coda) {
        return coda == Sound.join(R, Sound.lastOf(coda, Math.max(0, Sound.length(coda) - 1)));
    }

    static boolean consonantsAreClose(long first, long second) {
        for (long a = first, b = second; a != b; a = Sound.dropLast(a), b = Sound.dropLast(b)) {
            if (Sound.last(a) != Sound.last(b) && !Sound.endAlike(CLOSE_CONSONANTS, a, b)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the consonants are the same, but for a last S against Z or a TH of either kind. */
    static boolean differAtMostInVoice(long first, long second) {
        return first == second
                || (Sound.dropLast(first) == Sound.dropLast(second) && Sound.endAlike(ONE_SPELLING, first, second));
    }
}
