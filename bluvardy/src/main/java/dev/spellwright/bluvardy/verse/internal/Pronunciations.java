package dev.spellwright.bluvardy.verse.internal;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The pronouncing dictionary, in a few flat arrays. Words are spelled backwards and sorted, so that those with the same
 * ending are neighbours. MakePronunciations, in src/generator, writes the file and describes its layout.
 */
public final class Pronunciations {
    /**
     * Absolute and outside every package, so that it holds when a host's build renames classes or relocates packages.
     * The number is that of the layout, since two relocated copies of the library may share a class path.
     */
    private static final String FILE = "/spellwright-pronunciations-2.bin";

    private static final int SLOT_BITS = 18;
    private static final int LENGTH_BITS = 6;
    private static final int FEW = 3;
    private static final long[] UNKNOWN = {};

    private final byte[] letters;
    private final int[] letterStarts;
    private final long[] sounds;
    private final int[] soundStarts;

    /** For each word, 0 if it is never offered as a rhyme, and otherwise its rank from 1, the commonest. */
    private final byte[] ranks;

    /** An open hash table, under half full, of each word's number plus 1. */
    private final int[] slots = new int[1 << SLOT_BITS];

    private static final class OnFirstUse {
        static final Pronunciations ENGLISH = load();
    }

    /** The dictionary, which the first call loads. */
    public static Pronunciations english() {
        return OnFirstUse.ENGLISH;
    }

    static Pronunciations load() {
        try (InputStream file = Objects.requireNonNull(Pronunciations.class.getResourceAsStream(FILE), FILE)) {
            return new Pronunciations(new DataInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Pronunciations(DataInputStream file) throws IOException {
        int words = file.readInt();
        letterStarts = new int[words + 1];
        soundStarts = new int[words + 1];
        letters = new byte[file.readInt()];
        sounds = new long[file.readInt()];
        ByteBuffer spellings = column(file);
        ByteBuffer phonemes = column(file);
        ranks = column(file).array();
        for (int word = 0; word < words; word++) {
            readSpelling(word, spellings);
            readSounds(word, phonemes);
        }
    }

    private static ByteBuffer column(DataInputStream file) throws IOException {
        byte[] bytes = new byte[file.readInt()];
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private void readSpelling(int word, ByteBuffer column) {
        int start = letterStarts[word];
        int shared = column.get();
        System.arraycopy(letters, letterStarts[Math.max(0, word - 1)], letters, start, shared);
        int end = start + shared;
        while (column.get(column.position()) >= '\'') {
            letters[end++] = column.get();
        }
        letterStarts[word + 1] = end;
        int hash = 0;
        for (int i = end - 1; i >= start; i--) {
            hash = 31 * hash + letters[i];
        }
        int slot = firstSlot(hash);
        while (slots[slot] != 0) {
            slot = nextSlot(slot);
        }
        slots[slot] = word + 1;
    }

    private void readSounds(int word, ByteBuffer column) {
        int next = soundStarts[word];
        int header;
        do {
            header = column.get();
            int shared = header >> 4 & 7;
            long sound = Sound.lastOf(sounds[Math.max(0, next - 1)], shared);
            for (int i = shared; i < shared + (header & 15); i++) {
                sound |= (long) column.get() << (Byte.SIZE * i);
            }
            sounds[next++] = sound;
        } while (header < 0);
        soundStarts[word + 1] = next;
    }

    /** Every way to say a word in lower case; none if the dictionary lacks it. */
    public long[] soundsOf(String word) {
        for (int slot = firstSlot(word.hashCode()); slots[slot] != 0; slot = nextSlot(slot)) {
            int entry = slots[slot] - 1;
            if (length(entry) == word.length() && compareEnding(entry, word) == 0) {
                return Arrays.copyOfRange(sounds, soundStarts[entry], soundStarts[entry + 1]);
            }
        }
        return UNKNOWN;
    }

    /** The entries that may be offered as rhymes: the commonest first, and of those the shortest. */
    int[] offeredEntries() {
        return IntStream.range(0, ranks.length)
                .filter(entry -> ranks[entry] != 0)
                .map(entry -> (ranks[entry] << LENGTH_BITS | length(entry)) << SLOT_BITS | entry)
                .sorted()
                .map(key -> key & ((1 << SLOT_BITS) - 1))
                .toArray();
    }

    long usualSound(int entry) {
        return sounds[soundStarts[entry]];
    }

    String spelling(int entry) {
        char[] word = new char[length(entry)];
        for (int i = 0; i < word.length; i++) {
            word[i] = (char) letters[letterStarts[entry + 1] - 1 - i];
        }
        return new String(word);
    }

    /**
     * The usual sounds of up to {@code most} words with this ending, taken evenly from all that have it. Most of the
     * dictionary is surnames from other languages, so only common words are taken if there are a few.
     */
    long[] soundsOfWordsEnding(String ending, int most) {
        int from = search(ending, 0);
        int to = search(ending, 1);
        int common = 0;
        for (int entry = from; entry < to; entry++) {
            common += ranks[entry] == 0 ? 0 : 1;
        }
        boolean commonOnly = common >= FEW;
        int count = commonOnly ? common : to - from;
        long[] sample = new long[Math.min(count, most)];
        for (int entry = from, seen = 0, taken = 0; taken < sample.length; entry++) {
            if ((!commonOnly || ranks[entry] != 0) && seen++ == taken * count / sample.length) {
                sample[taken++] = usualSound(entry);
            }
        }
        return sample;
    }

    /** The usual sounds of the common words that are this ending behind consonants alone: dial and trial for ial. */
    long[] soundsOfWordsWithOnly(String ending) {
        return IntStream.range(search(ending, 0), search(ending, 1))
                .filter(entry -> ranks[entry] != 0 && !hasVowelBefore(ending.length(), entry))
                .mapToLong(this::usualSound)
                .toArray();
    }

    private boolean hasVowelBefore(int lastLetters, int entry) {
        for (int i = letterStarts[entry] + lastLetters; i < letterStarts[entry + 1]; i++) {
            if (Spelling.isVowel((char) letters[i])) {
                return true;
            }
        }
        return false;
    }

    /** The first entry that compares with the ending as {@code least} or more. */
    private int search(String ending, int least) {
        int low = 0;
        int high = letterStarts.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compareEnding(middle, ending) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Zero if the entry has this ending, and otherwise on which side of such words it sorts. */
    private int compareEnding(int entry, String ending) {
        int start = letterStarts[entry];
        int common = Math.min(length(entry), ending.length());
        for (int i = 0; i < common; i++) {
            int order = letters[start + i] - ending.charAt(ending.length() - 1 - i);
            if (order != 0) {
                return order;
            }
        }
        return common - ending.length();
    }

    private int length(int entry) {
        return letterStarts[entry + 1] - letterStarts[entry];
    }

    private static int firstSlot(int hash) {
        return (hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
    }

    private static int nextSlot(int slot) {
        return (slot + 1) & ((1 << SLOT_BITS) - 1);
    }
}
