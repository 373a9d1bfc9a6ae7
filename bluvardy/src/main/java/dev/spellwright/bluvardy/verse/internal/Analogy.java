package dev.spellwright.bluvardy.verse.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says an invented word as the known words with the same ending are said: Zorth like north. */
final class Analogy {
    private static final int WORDS_ASKED = 64;
    private static final int SOUNDS_KEPT = 3;

    /** The vowels of one syllable. A final e after a consonant is silent, unless it is the only vowel or follows an l. */
    private static final Pattern SYLLABLE =
            Pattern.compile("(?:[aeiou]|y(?![aeiou]))[aeiouy]*(?:(?:[^aeiouy]|[^aeiouy]+[^aeiouyl]|ll)e$)?");

    private static final Pattern MAY_BE_FULL = Pattern.compile("[aiou][^aeiouy]+e?");

    private static final List<Rewrite> PLAIN_SPELLING = Rewrite.all(
            // A lone final y is long, as in scry; inside a word it is a mock-old i, as in wyrm and rayne.
            "(?<=^[^aeiouy]{1,5})ye?$>igh",
            "(?<=[^aeiouy])y(?=[^aeiouy])|(?<=[aeo])y(?=[^aeiouys])>i",
            // Old printers set u for v.
            "(?<=[aeio])u(?=[aei])>v");

    private Analogy() {}

    /** The commonest sounds of the last syllable, and of the last two where any known word shares them. */
    static long[] soundsOf(String spelled) {
        String word = Rewrite.applyAll(PLAIN_SPELLING, spelled);
        List<String> endings = new ArrayList<>();
        for (Matcher syllable = SYLLABLE.matcher(word); syllable.find(); ) {
            endings.add(0, word.substring(syllable.start()));
        }
        Pronunciations dictionary = Pronunciations.english();
        List<Long> sounds = new ArrayList<>();
        if (endings.size() == 1
                || (endings.size() > 1 && MAY_BE_FULL.matcher(endings.get(0)).matches())) {
            // Phial is said like dial, and not like the many longer words such as trivial; Zargon may end like don.
            sounds.addAll(commonest(dictionary.soundsOfWordsWithOnly(endings.get(0)), sound -> sound));
        }
        int asked = endings.size() == 1 && !sounds.isEmpty() ? 0 : Math.min(2, endings.size());
        for (int i = 0; i < asked; i++) {
            int syllables = i + 1;
            // Nothing says where an invented word is stressed, so the poet has the benefit of the doubt.
            sounds.addAll(commonest(
                    dictionary.soundsOfWordsEnding(endings.get(i), WORDS_ASKED),
                    sound -> Sound.stressFirst(Sound.lastSyllables(sound, syllables))));
        }
        return sounds.stream().mapToLong(Long::longValue).toArray();
    }

    private static List<Long> commonest(long[] known, LongUnaryOperator part) {
        Map<Long, Integer> votes = new TreeMap<>();
        for (long sound : known) {
            votes.merge(part.applyAsLong(sound), 1, Integer::sum);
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
