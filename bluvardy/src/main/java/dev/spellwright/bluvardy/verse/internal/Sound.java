package dev.spellwright.bluvardy.verse.internal;

import java.util.Arrays;
import java.util.List;

/**
 * The sound of a word from its main stress on, packed in a {@code long} so that comparing two allocates nothing. Each of
 * the last eight phonemes is a byte, with the final one lowest.
 */
public final class Sound {
    /** The ARPAbet, vowels first. A phoneme's code is its place here, and 0 is no phoneme. */
    private static final List<String> PHONEMES = Arrays.asList(
            "- AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH"
                    .split(" ", -1));

    private static final int LAST_VOWEL = PHONEMES.indexOf("UW");
    private static final int STRESS = 0x40;
    private static final long EVERY_STRESS = 0x4040404040404040L;

    private Sound() {}

    /** Reads ARPAbet such as {@code AY1 T}, in which a vowel followed by 1 or 2 is stressed. */
    public static long parse(String arpabet) {
        long sound = 0;
        for (String name : arpabet.split(" ", -1)) {
            boolean stressed = name.endsWith("1") || name.endsWith("2");
            int code = PHONEMES.indexOf(stressed || name.endsWith("0") ? name.substring(0, 2) : name);
            if (code < 1) {
                throw new IllegalArgumentException("not a phoneme: " + name);
            }
            sound = sound << Byte.SIZE | code | (stressed ? STRESS : 0);
        }
        return sound;
    }

    /** Whether the two are the same from a vowel that both stress. */
    public static boolean rhymesPerfectly(long first, long second) {
        for (long a = first, b = second; last(a) == last(b); a = dropLast(a), b = dropLast(b)) {
            // A sound runs out only when its stress lies further back than the phonemes that are kept.
            if (a == 0 || (endsStressed(a) && endsStressed(b))) {
                return true;
            }
        }
        return false;
    }

    /** The code of the final phoneme, whatever its stress. */
    static int last(long sound) {
        return (int) sound & (STRESS - 1);
    }

    /** The code of the first phoneme, whatever its stress. */
    static int first(long sound) {
        return last(sound >>> (Byte.SIZE * (length(sound) - 1)));
    }

    static long dropFirst(long sound) {
        return lastOf(sound, length(sound) - 1);
    }

    /** The sound from the last stressed vowel that another syllable follows; 0 if there is none. */
    static long fromStressBeforeLastSyllable(long sound) {
        long rest = dropLast(toLastVowel(sound));
        while (rest != 0 && !endsStressed(rest)) {
            rest = dropLast(rest);
        }
        return rest == 0 ? 0 : lastOf(sound, length(sound) - length(rest) + 1);
    }

    static long dropLast(long sound) {
        return sound >>> Byte.SIZE;
    }

    static boolean endsStressed(long sound) {
        return (sound & STRESS) != 0;
    }

    static boolean endsInConsonant(long sound) {
        return last(sound) > LAST_VOWEL;
    }

    /** The sound without the consonants that close it. */
    static long toLastVowel(long sound) {
        long rest = sound;
        while (endsInConsonant(rest)) {
            rest = dropLast(rest);
        }
        return rest;
    }

    /** The consonants that close the sound. */
    static long coda(long sound) {
        return lastOf(sound, length(sound) - length(toLastVowel(sound)));
    }

    /** The sound from the vowel that many syllables from its end, or all of it if it has fewer. */
    static long lastSyllables(long sound, int syllables) {
        long before = sound;
        for (int i = 0; i < syllables; i++) {
            before = dropLast(toLastVowel(before));
        }
        return lastOf(sound, length(sound) - length(before));
    }

    static int syllables(long sound) {
        int count = 0;
        for (long rest = toLastVowel(sound); rest != 0; rest = toLastVowel(dropLast(rest))) {
            count++;
        }
        return count;
    }

    static long stressFirst(long sound) {
        return sound | (long) STRESS << (Byte.SIZE * (length(sound) - 1));
    }

    static long unstressed(long sound) {
        return sound & ~EVERY_STRESS;
    }

    static long join(long stem, long suffix) {
        return stem << (Byte.SIZE * length(suffix)) | suffix;
    }

    /** How many phonemes it has. */
    public static int length(long sound) {
        return (Long.SIZE - Long.numberOfLeadingZeros(sound) + Byte.SIZE - 1) / Byte.SIZE;
    }

    /** Its last so many phonemes. */
    static long lastOf(long sound, int phonemes) {
        return phonemes == Long.BYTES ? sound : sound & ((1L << (Byte.SIZE * phonemes)) - 1);
    }

    /** A set of phonemes, such as {@code "S Z"}, for {@link #endsIn}. */
    static long setOf(String names) {
        long set = 0;
        for (String name : names.split(" ", -1)) {
            set |= 1L << parse(name);
        }
        return set;
    }

    static long[] setsOf(String... names) {
        return Arrays.stream(names).mapToLong(Sound::setOf).toArray();
    }

    /** Whether one of the sets holds the last phonemes of both sounds. */
    static boolean endAlike(long[] sets, long first, long second) {
        for (long set : sets) {
            if (endsIn(first, set) && endsIn(second, set)) {
                return true;
            }
        }
        return false;
    }

    static boolean endsIn(long sound, long set) {
        return (set >>> last(sound) & 1) != 0;
    }
}
