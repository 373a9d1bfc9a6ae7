package dev.spellwright.bluvardy.verse.internal;

/** Rhymes that are perfect in speech other than the dictionary's: with no R after a vowel, or with a syllable slurred. */
final class Accent {
    private static final long R = Sound.parse("R");
    private static final long ER = Sound.parse("ER");
    private static final long SCHWA = Sound.parse("AH");
    private static final long AA = Sound.parse("AA1");
    private static final long AE = Sound.parse("AE1");
    private static final long AO = Sound.parse("AO1");
    private static final long LONG_BEFORE_R = Sound.setOf("AA AO");

    /** Before these, the south of England says the a of pass as in spa. */
    private static final long BROADENS = Sound.setOf("S F TH");

    /** A lost R leaves a glide after these vowels, so that each ends as the vowel after it and a schwa do. */
    private static final long[][] GLIDES = {
        {Sound.parse("IH1"), Sound.parse("IY1")},
        {Sound.parse("EH1"), Sound.parse("EY1")},
        {Sound.parse("UH1"), Sound.parse("UW1")}
    };

    private Accent() {}

    /** Whether they rhyme with no R but before a vowel: idea and near, water and quarter, spa and star. */
    static boolean rhymesWithoutR(long first, char firstLetter, long second, char secondLetter) {
        return losesR(first, second, secondLetter) || losesR(second, first, firstLetter);
    }

    private static boolean losesR(long withR, long other, char otherLetter) {
        long lost = withoutR(withR);
        if (lost == withR) {
            return false;
        }
        long vowel = Sound.lastOf(Sound.toLastVowel(other), 1);
        if (vowel != AA && vowel != AE) {
            return Sound.rhymesPerfectly(lost, withoutR(other));
        }
        // The dictionary has one vowel for hot, calm and sauce, which such accents keep apart.
        long coda = Sound.coda(other);
        boolean broad = Sound.endsIn(Sound.first(coda), BROADENS);
        return otherLetter == 'a'
                && (((broad || vowel == AA) && Sound.rhymesPerfectly(lost, Sound.join(AA, coda)))
                        || (broad && vowel == AA && Sound.rhymesPerfectly(lost, Sound.join(AO, coda))));
    }

    private static long withoutR(long sound) {
        long said = 0;
        for (long rest = sound; rest != 0; rest = Sound.dropLast(rest)) {
            long phoneme = Sound.lastOf(rest, 1);
            boolean beforeVowel = said != 0 && !Sound.endsInConsonant(Sound.first(said));
            if (beforeVowel || (phoneme != R && phoneme != ER)) {
                said = Sound.join(phoneme, said);
            } else if (phoneme == ER) {
                said = Sound.join(SCHWA, said);
            } else if (!Sound.endsIn(Sound.dropLast(rest), LONG_BEFORE_R)) {
                rest = Sound.dropLast(rest);
                said = Sound.join(glide(Sound.lastOf(rest, 1)), Sound.join(SCHWA, said));
            }
        }
        return said;
    }

    private static long glide(long vowel) {
        for (long[] glide : GLIDES) {
            if (glide[0] == vowel) {
                return glide[1];
            }
        }
        return vowel;
    }

    /** Whether they rhyme when a schwa melts into the stressed vowel before it: poem and home, betrayal and fail. */
    static boolean rhymesSlurred(long first, long second) {
        return Sound.rhymesPerfectly(slurred(first), slurred(second));
    }

    private static long slurred(long sound) {
        long toVowel = Sound.toLastVowel(sound);
        boolean melts =
                toVowel != sound && Sound.lastOf(toVowel, 1) == SCHWA && Sound.endsStressed(Sound.dropLast(toVowel));
        return melts ? Sound.join(Sound.dropLast(toVowel), Sound.coda(sound)) : sound;
    }
}
