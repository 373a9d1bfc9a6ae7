package dev.spellwright.bluvardy.verse.internal;

import dev.spellwright.bluvardy.verse.RhymeGrade;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the common words that rhyme with a given one. */
public final class RhymeFinder {
    private static final int SOUNDS_TRIED_LOOSELY = 2;

    private final Pronunciations dictionary = Pronunciations.english();

    /** The words that may be offered, as entries of the dictionary, plainest first. */
    private final int[] entries = dictionary.offeredEntries();

    /** For each of them, a hash of what a perfect rhyme must share, so that a search reads few of their sounds. */
    private final byte[] lastSyllables = new byte[entries.length];

    /** The same for the near rhymes that are offered. */
    private final byte[] shapes = new byte[entries.length];

    private static final class OnFirstUse {
        static final RhymeFinder ENGLISH = new RhymeFinder();
    }

    /** The finder, which the first call builds. */
    public static RhymeFinder english() {
        return OnFirstUse.ENGLISH;
    }

    private RhymeFinder() {
        for (int i = 0; i < entries.length; i++) {
            long sound = dictionary.usualSound(entries[i]);
            lastSyllables[i] = lastSyllable(sound);
            shapes[i] = shape(sound);
        }
    }

    /**
     * Up to {@code most} rhymes: perfect ones for the phrase that the word ends, if there is one, then perfect ones for
     * the word, then near ones.
     */
    public List<String> find(Word word, @Nullable Word phrase, int most) {
        Search search = new Search(word, most);
        if (phrase != null) {
            Arrays.stream(phrase.sounds()).forEach(search::addPerfect);
        }
        Arrays.stream(word.sounds()).forEach(search::addPerfect);
        search.echoes.forEach(search::add);
        Arrays.stream(word.sounds()).limit(SOUNDS_TRIED_LOOSELY).forEach(search::addNear);
        return new ArrayList<>(search.found);
    }

    private static byte lastSyllable(long sound) {
        return (byte) (Sound.unstressed(Sound.lastSyllables(sound, 1)) % 251);
    }

    /** The stressed vowel and the number of syllables. */
    private static byte shape(long sound) {
        return (byte) (Sound.syllables(sound) << 4 | Sound.first(sound));
    }

    private final class Search {
        private final Word word;
        private final String letters;
        private final int most;
        private final Set<String> found = new LinkedHashSet<>();

        /** Perfect by the rules but poor to the ear: the rhyme is off the main stress, or repeats the word. */
        private final List<String> echoes = new ArrayList<>();

        Search(Word word, int most) {
            this.word = word;
            this.letters = Spelling.lettersOf(Numerals.lastWordOf(Spelling.lastLetters(word.spelling())));
            this.most = most;
        }

        void addPerfect(long sound) {
            byte key = lastSyllable(sound);
            for (int i = 0; i < entries.length && found.size() < most; i++) {
                if (lastSyllables[i] == key) {
                    long other = dictionary.usualSound(entries[i]);
                    if (Sound.rhymesPerfectly(sound, other)) {
                        String spelling = dictionary.spelling(entries[i]);
                        // Only the other word's stress matters: "bite" is a good rhyme for "moonlight".
                        boolean fromMainStress = Sound.lastOf(sound, Sound.length(other)) == other;
                        if (fromMainStress && !repeats(spelling)) {
                            add(spelling);
                        } else {
                            echoes.add(spelling);
                        }
                    }
                }
            }
        }

        /** Whether one word is the other behind a further syllable, as tonight is night. */
        private boolean repeats(String other) {
            String longer = other.length() > letters.length() ? other : letters;
            String shorter = other.length() > letters.length() ? letters : other;
            return longer.endsWith(shorter)
                    && !Spelling.isVowel(shorter.charAt(0))
                    && Spelling.lastVowelLetter(longer.substring(0, longer.length() - shorter.length())) != 0;
        }

        /** Near rhymes that keep the stressed vowel, closest first, with sea for memory before the loosest. */
        void addNear(long sound) {
            addWithSlips(sound, 1);
            addWithSlips(sound, 2);
            if (Sound.syllables(sound) == 1) {
                return;
            }
            if (NearRhyme.takesBeat(sound)) {
                addWithSlips(Sound.stressFirst(Sound.lastSyllables(sound, 1)), 0);
            }
            addWithSlips(sound, LooseRhyme.FORGIVEN);
        }

        private void addWithSlips(long sound, int cost) {
            byte shape = shape(sound);
            for (int i = 0; i < entries.length && found.size() < most; i++) {
                if (shapes[i] == shape && LooseRhyme.slipsWithin(cost, sound, dictionary.usualSound(entries[i]))) {
                    addIfHeard(i);
                }
            }
        }

        private void addIfHeard(int i) {
            String spelling = dictionary.spelling(entries[i]);
            Word other = new Word(spelling, new long[] {dictionary.usualSound(entries[i])}, false);
            if (word.hear(other) != RhymeGrade.NONE && !Spelling.areFormsOfOneWord(letters, spelling)) {
                add(spelling);
            }
        }

        void add(String spelling) {
            if (found.size() < most && !spelling.equals(letters)) {
                found.add(spelling);
            }
        }
    }
}
