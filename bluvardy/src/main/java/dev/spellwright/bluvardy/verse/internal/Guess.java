package dev.spellwright.bluvardy.verse.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Works out how to say a word that the dictionary may lack. The surest way that gives an answer is the one taken. */
public final class Guess {
    private static final int SHORTEST_PREFIX = 2;
    private static final int SHORTEST_PART = 3;

    /** A few letters with no vowel are said by their names, as in XP and NPCs. */
    private static final Pattern INITIALS = Pattern.compile("[a-z&&[^aeiouy]]{2,5}");

    private Guess() {}

    /** The likely sounds of a word in lower case; none if it cannot be said at all. */
    public static long[] soundsOf(String typed) {
        String word = Numerals.lastWordOf(Spelling.lastLetters(typed));
        long[] sounds = known(word.replace("-", ""));
        if (sounds.length > 0) {
            return sounds;
        }
        String lastPart = word.substring(word.lastIndexOf('-') + 1);
        sounds = repaired(lastPart);
        return sounds.length > 0
                ? sounds
                : invented(lastPart.replace("'d", "ed").replace("'", ""));
    }

    /** The sounds of the known words that this one may be a form of, by an ending or by up to two respellings. */
    private static long[] repaired(String word) {
        long[] sounds = known(word);
        if (sounds.length > 0) {
            return sounds;
        }
        List<String> spellings = Respelling.of(word);
        spellings.add(word);
        sounds = all(spellings, spelling -> both(known(spelling), Inflection.soundsOf(spelling, Guess::known)));
        return sounds.length > 0 ? sounds : all(spellings, spelling -> all(Respelling.of(spelling), Guess::known));
    }

    private static long[] invented(String word) {
        if (INITIALS.matcher(word).matches()) {
            int last = word.length() - 1;
            boolean plural = word.charAt(last) == 's';
            return both(known(word.substring(last)), plural ? known(word.charAt(last - 1) + "'s") : new long[0]);
        }
        long[] inflected = Inflection.soundsOf(word, Analogy::soundsOf);
        return both(lastPartOfCompound(word), inflected.length > 0 ? inflected : Analogy.soundsOf(word));
    }

    /** Dragonfire ends as fire does, and unbred as bred. */
    private static long[] lastPartOfCompound(String word) {
        for (int start = SHORTEST_PREFIX; start <= word.length() - SHORTEST_PART; start++) {
            long[] sounds = known(word.substring(start));
            if (sounds.length > 0 && known(word.substring(0, start)).length > 0) {
                return sounds;
            }
        }
        return new long[0];
    }

    private static long[] all(List<String> spellings, Function<String, long[]> way) {
        return spellings.stream().map(way).flatMapToLong(Arrays::stream).toArray();
    }

    private static long[] both(long[] some, long[] more) {
        return LongStream.concat(Arrays.stream(some), Arrays.stream(more)).toArray();
    }

    private static long[] known(String word) {
        return Pronunciations.english().soundsOf(word);
    }
}
