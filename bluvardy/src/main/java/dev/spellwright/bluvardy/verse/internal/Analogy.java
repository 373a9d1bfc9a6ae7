package dev.spellwright.bluvardy.verse.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says an invented word as the known words with the same ending are said: Zorth like north. */
final class Analogy {
    private static final int WORDS_ASKED = 64;
    private static final int SOUNDS_KEPT = 3;

    /** The vowels of one syllable. A final e after a consonant is silent, unless it is the only vowel or follows an l. */
    private static final Pattern SYLLABLE =
            Pattern.compile("(?:[aeiou]|y(?![aeiou]))[aeiouy]*(?:(?:[^aeiouy]|[^aeiouy]+[^aeiouyl]|ll)e$)?");

    private static final Pattern LONE_Y = Pattern.compile("(?<=^[^aeiouy]{1,5})y$");
    private static final Pattern INNER_Y = Pattern.compile("(?<=[^aeiouy])y(?=[^aeiouy])");

    private Analogy() {}

    /** The commonest sounds of the last syllable, and of the last two where any known word shares them. */
    static long[] soundsOf(String spelled) {
        // A lone final y is long, as in scry; inside a word it is a mock-old i, as in wyrm.
        String word = LONE_Y.matcher(spelled).replaceFirst("igh");
        word = INNER_Y.matcher(word).replaceAll("i");
        List<String> endings = new ArrayList<>();
        for (Matcher syllable = SYLLABLE.matcher(word); syllable.find(); ) {
            endings.add(0, word.substring(syllable.start()));
        }
        List<Long> sounds = new ArrayList<>();
        for (int syllables = 1; syllables <= Math.min(2, endings.size()); syllables++) {
            sounds.addAll(commonest(endings.get(syllables - 1), syllables));
        }
        return sounds.stream().mapToLong(Long::longValue).toArray();
    }

    private static List<Long> commonest(String ending, int syllables) {
        Map<Long, Integer> votes = new TreeMap<>();
        for (long sound : Pronunciations.english().soundsOfWordsEnding(ending, WORDS_ASKED)) {
            // Nothing says where an invented word is stressed, so the poet has the benefit of the doubt.
            votes.merge(Sound.stressFirst(Sound.lastSyllables(sound, syllables)), 1, Integer::sum);
        }
        List<Map.Entry<Long, Integer>> ranked = new ArrayList<>(votes.entrySet());
        ranked.sort((a, b) -> Integer.compare(b.getValue(), a.getValue()));
        List<Long> kept = new ArrayList<>();
        for (Map.Entry<Long, Integer> sound : ranked.subList(0, Math.min(SOUNDS_KEPT, ranked.size()))) {
            if (sound.getValue() * 16 >= ranked.get(0).getValue()) {
                kept.add(sound.getKey());
            }
        }
        return kept;
    }
}
