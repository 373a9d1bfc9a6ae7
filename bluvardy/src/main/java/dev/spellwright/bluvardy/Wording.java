package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.core.InvalidValueException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A couplet as a session remembers it, equal to any with the same key. Its words are compared by their 64-bit hashes. */
final class Wording {
    private static final String LINE = "([a-z0-9\\P{ASCII}]+)";
    private static final Pattern KEY = Pattern.compile(LINE + "/" + LINE);
    private static final Pattern ASIDE = Pattern.compile("\\+[^/]*");
    private static final long FNV_BASIS = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;
    private static final int USUAL_WORDS = 16;
    private static final int WORD_BITS = 58;
    private static final long WORDS = (1L << WORD_BITS) - 1;

    final String text;

    /** Stands for the two end words, in either order. */
    final long ends;

    /** The other words. A word said again counts as another. */
    final long[] others;

    /** A bit for each of the other words and, above those bits, how many of the words a light edit may drop. */
    final long sketch;

    private final int hashOfKey;
    /** Few couplets are ever compared word by word. A race only sorts them twice. */
    private volatile long @Nullable [] sorted;

    private Wording(String whole) {
        this.text = whole;
        String text = whole.indexOf('+') < 0 ? whole : ASIDE.matcher(whole).replaceAll("");
        long[] words = new long[USUAL_WORDS];
        int count = 0;
        int letters = 0;
        long firstEnd = 0;
        long word = FNV_BASIS;
        long bits = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > '/') {
                letters = 31 * letters + c;
                word = (word ^ c) * FNV_PRIME;
            } else if (c == ' ' && word != FNV_BASIS) {
                words = count < words.length ? words : Arrays.copyOf(words, 2 * count);
                words[count++] = word;
                bits |= 1L << (((int) word & Integer.MAX_VALUE) % WORD_BITS);
                word = FNV_BASIS;
            } else if (c == '/') {
                firstEnd = word;
                word = FNV_BASIS;
            }
        }
        this.hashOfKey = text.length() == whole.length()
                ? letters
                : keyOf(whole).replace("/", "").hashCode();
        this.ends = Math.min(firstEnd, word) * FNV_PRIME + Math.max(firstEnd, word);
        this.others = Arrays.copyOf(words, count);
        this.sketch = bits | (long) Math.min(Math.max(0, others.length - 1) / 2, WORD_BITS) << WORD_BITS;
    }

    /** A table that heeds only the very same words remembers only the key, which reads as one word to a line. */
    static Wording of(Couplet couplet, Staleness staleness) {
        return new Wording(staleness == Staleness.SAME_WORDS ? couplet.key() : couplet.wording());
    }

    /** Reads a couplet's wording or its key, and rejects any other text. */
    static Wording parse(String field, String text) {
        Matcher lines = KEY.matcher(keyOf(text));
        if (!lines.matches() || lines.group(1).compareTo(lines.group(2)) > 0) {
            throw new InvalidValueException(
                    field,
                    "must hold couplet keys or wordings such as kindle light/out of night, but has "
                            + VerseRule.quote(text));
        }
        return new Wording(text);
    }

    String key() {
        return keyOf(text);
    }

    private static String keyOf(String text) {
        return text.replace(" ", "").replace("+", "");
    }

    /** A quick test that every light edit passes: each bit that this lacks is at least one word dropped. */
    boolean mayKeepMostOf(long spentSketch) {
        return Long.bitCount(spentSketch & ~sketch & WORDS) <= spentSketch >>> WORD_BITS;
    }

    /** B10: whether this ends on the same two words as a spent couplet, and keeps most of its other words. */
    boolean isLightEditOf(Wording spent) {
        long[] mine = sorted();
        long[] theirs = spent.sorted();
        int kept = 0;
        for (int i = 0, j = 0; i < mine.length && j < theirs.length; ) {
            int order = Long.compare(mine[i], theirs[j]);
            kept += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return ends == spent.ends && 2 * kept > theirs.length;
    }

    private long[] sorted() {
        long[] known = sorted;
        if (known == null) {
            known = others.clone();
            Arrays.sort(known);
            sorted = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wording that && hashOfKey == that.hashOfKey && key().equals(that.key());
    }

    @Override
    public int hashCode() {
        return hashOfKey;
    }
}
