package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.core.InvalidValueException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A couplet as a session remembers it. Its words are compared by their 64-bit hashes. */
final class Wording {
    private static final String LINE = "([a-z0-9\\P{ASCII}]+)";
    private static final Pattern KEY = Pattern.compile(LINE + "/" + LINE);
    private static final long FNV_BASIS = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;
    private static final int WORD_BITS = 58;
    private static final long WORDS = (1L << WORD_BITS) - 1;

    final String text;
    final String key;

    /** Stands for the two end words, in either order. */
    final long ends;

    /** The other words, sorted. A word said again counts as another, with the next hash. */
    final long[] others;

    /** A bit for each of the other words and, above those bits, how many of the words a light edit may drop. */
    final long sketch;

    private Wording(String text, String key) {
        this.text = text;
        this.key = key;
        // The key lacks one character for each space between words.
        long[] words = new long[text.length() - key.length() + 2];
        int slash = text.indexOf('/');
        int inFirst = hashWords(0, slash, words, 0) - 1;
        long firstEnd = words[inFirst];
        int inBoth = hashWords(slash + 1, text.length(), words, inFirst) - 1;
        this.ends = Math.min(firstEnd, words[inBoth]) * FNV_PRIME + Math.max(firstEnd, words[inBoth]);
        this.others = Arrays.copyOf(words, inBoth);
        Arrays.sort(others);
        long bits = 0;
        for (int i = 0; i < others.length; i++) {
            if (i > 0 && others[i] <= others[i - 1]) {
                others[i] = others[i - 1] + 1;
            }
            bits |= 1L << ((others[i] & Integer.MAX_VALUE) % WORD_BITS);
        }
        this.sketch = bits | (long) Math.min(Math.max(0, others.length - 1) / 2, WORD_BITS) << WORD_BITS;
    }

    /** A table that heeds only the very same words remembers only the key, which reads as one word to a line. */
    static Wording of(Couplet couplet, Staleness staleness) {
        return new Wording(staleness == Staleness.SAME_WORDS ? couplet.key() : couplet.wording(), couplet.key());
    }

    /** Reads a couplet's wording or its key, and rejects any other text. */
    static Wording parse(String field, String text) {
        String key = text.replace(" ", "").replace("+", "");
        Matcher lines = KEY.matcher(key);
        if (!lines.matches() || lines.group(1).compareTo(lines.group(2)) > 0) {
            throw new InvalidValueException(
                    field,
                    "must hold couplet keys or wordings such as kindle light/out of night, but has "
                            + VerseRule.quote(text));
        }
        return new Wording(text, key);
    }

    /** Adds a line's words, up to any aside, after the first {@code count}, and gives the new count. */
    private int hashWords(int start, int end, long[] words, int count) {
        long hash = FNV_BASIS;
        for (int i = start; i < end && text.charAt(i) != '+'; i++) {
            if (text.charAt(i) != ' ') {
                hash = (hash ^ text.charAt(i)) * FNV_PRIME;
            } else if (hash != FNV_BASIS) {
                words[count++] = hash;
                hash = FNV_BASIS;
            }
        }
        words[count] = hash;
        return count + 1;
    }

    /** A quick test that every light edit passes: each bit that this lacks is at least one word dropped. */
    boolean mayKeepMostOf(long spentSketch) {
        return Long.bitCount(spentSketch & ~sketch & WORDS) <= spentSketch >>> WORD_BITS;
    }

    /** B10: whether this ends on the same two words as a spent couplet, and keeps most of its other words. */
    boolean isLightEditOf(Wording spent) {
        int kept = 0;
        for (int i = 0, j = 0; i < others.length && j < spent.others.length; ) {
            int order = Long.compare(others[i], spent.others[j]);
            kept += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return ends == spent.ends && 2 * kept > spent.others.length;
    }
}
