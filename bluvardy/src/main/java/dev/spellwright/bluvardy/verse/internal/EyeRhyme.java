package dev.spellwright.bluvardy.verse.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rhymes that the spelling suggests and speech does not bear out. Most were true when the spelling was settled. */
final class EyeRhyme {
    private static final long[] SOUNDS_OF_O = Sound.setsOf("OW UW AH");
    private static final long[] SOUNDS_OF_A = Sound.setsOf("AE AA AO");
    private static final long[] SOUNDS_OF_EA = Sound.setsOf("IY EY");
    private static final long OW = Sound.setOf("OW");
    private static final long IY = Sound.setOf("IY");

    /** Older verse gives the i of such an ending a syllable, and the rest a beat: ra-di-ance. */
    private static final Pattern AFTER_I = Pattern.compile("[aeiouy][^aeiouy]+i(ons?|[ae]nce|[ae]nts?|ans?|al)$");

    private static final Pattern LONG_ION = Pattern.compile("(?:[aeiouy][^aeiouy]*){2}[^aeiouy]ion$");

    private EyeRhyme() {}

    /** Whether the words end in the same letters, and on more than one weak syllable. */
    static boolean endsAlike(long firstSound, String first, long secondSound, String second) {
        if (!Spelling.sharesAVowel(first, second)) {
            return false;
        }
        if (NearRhyme.takesBeat(firstSound) || NearRhyme.takesBeat(secondSound)) {
            return Spelling.endsAlike(first, second)
                    || splitsEnding(first, second, secondSound)
                    || splitsEnding(second, first, firstSound);
        }
        // Weak last syllables, as in shadow and window, are too common to rhyme even for the eye.
        return Spelling.endsAlikeTwice(first, second)
                || (LONG_ION.matcher(first).find() && LONG_ION.matcher(second).find());
    }

    private static boolean splitsEnding(String word, String other, long otherSound) {
        Matcher ending = AFTER_I.matcher(word);
        return Sound.endsStressed(Sound.toLastVowel(otherSound)) && ending.find() && other.endsWith(ending.group(1));
    }

    /** Whether the last syllables differ in two sounds of one written vowel: foes and lose, swan and ran. */
    static boolean sharesAWrittenVowel(long firstSound, String first, long secondSound, String second) {
        long a = Sound.toLastVowel(firstSound);
        long b = Sound.toLastVowel(secondSound);
        if (Sound.last(a) == Sound.last(b)
                || !Sound.endsStressed(a)
                || !Sound.endsStressed(b)
                || !NearRhyme.differAtMostInVoice(Sound.coda(firstSound), Sound.coda(secondSound))) {
            return false;
        }
        boolean closed = a != firstSound;
        if (Sound.endAlike(SOUNDS_OF_EA, a, b)) {
            // Please and ways: ea was once said as in great.
            return closed
                    && Sound.coda(firstSound) == Sound.coda(secondSound)
                    && Spelling.lastVowelIs("ea", Sound.endsIn(a, IY) ? first : second);
        }
        char letter = Spelling.lastVowelLetter(first);
        if (letter != Spelling.lastVowelLetter(second)) {
            return false;
        }
        if (letter == 'a') {
            return closed && Sound.endAlike(SOUNDS_OF_A, a, b) && !isAw(first) && !isAw(second);
        }
        // Moon and stone neither look nor sound alike.
        boolean unlike = (Sound.endsIn(a, OW) && Spelling.lastVowelIs("oo", second))
                || (Sound.endsIn(b, OW) && Spelling.lastVowelIs("oo", first));
        return letter == 'o' && !unlike && Sound.endAlike(SOUNDS_OF_O, a, b);
    }

    private static boolean isAw(String word) {
        return Spelling.lastVowelIs("au", word) || Spelling.lastVowelIs("aw", word);
    }
}
