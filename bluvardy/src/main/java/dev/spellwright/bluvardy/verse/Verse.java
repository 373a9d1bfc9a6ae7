package dev.spellwright.bluvardy.verse;

import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.Array;
import io.vavr.collection.IndexedSeq;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a caster says, read into lines that pair up in order (B8). Verses are equal when their texts are. */
public final class Verse {
    /** The most characters that a verse may have. */
    public static final int MAX_LENGTH = 10_000;

    private final String text;
    private final int lineCount;
    private final IndexedSeq<Couplet> couplets;

    private Verse(String text, int lineCount, IndexedSeq<Couplet> couplets) {
        this.text = text;
        this.lineCount = lineCount;
        this.couplets = couplets;
    }

    /**
     * Reads text of at most {@link #MAX_LENGTH} characters. A line ends at a line break of any kind, or at a slash that
     * is not inside a word. Lines with no letter or digit are skipped.
     */
    public static Verse of(String text) {
        requireLength("text", text);
        List<Couplet> couplets = new ArrayList<>(1);
        char[] letters = new char[text.length()];
        Line unpaired = null;
        for (int start = 0; start < text.length(); ) {
            Line line = Line.next(text, start, letters);
            start = line.end() + 1;
            if (line.letters().isEmpty()) {
                continue;
            }
            if (unpaired == null) {
                unpaired = line;
            } else {
                couplets.add(new Couplet(unpaired, line));
                unpaired = null;
            }
        }
        int lineCount = 2 * couplets.size() + (unpaired == null ? 0 : 1);
        return new Verse(text, lineCount, Array.ofAll(couplets));
    }

    static void requireLength(String field, String text) {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidValueException(
                    field, "must have at most " + MAX_LENGTH + " characters, but has " + text.length());
        }
    }

    /** How many lines it has, blank ones aside. When this is odd, the last line is in no couplet. */
    public int lineCount() {
        return lineCount;
    }

    /** Its couplets in order. */
    public IndexedSeq<Couplet> couplets() {
        return couplets;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Verse that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The text as it was given. */
    @Override
    public String toString() {
        return text;
    }
}
