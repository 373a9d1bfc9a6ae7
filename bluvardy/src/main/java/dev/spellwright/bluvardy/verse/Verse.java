package dev.spellwright.bluvardy.verse;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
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
    private final List<Line> lines;
    private final IndexedSeq<Couplet> couplets;

    private Verse(String text, List<Line> lines) {
        this.text = text;
        this.lines = lines;
        Couplet[] inOrder = new Couplet[lines.size() / 2];
        for (int i = 0; i < inOrder.length; i++) {
            inOrder[i] = new Couplet(lines.get(2 * i), lines.get(2 * i + 1));
        }
        this.couplets = Array.of(inOrder);
    }

    /**
     * Reads text of at most {@link #MAX_LENGTH} characters. A line ends at a line break of any kind, or at a slash that
     * is not inside a word; if that leaves only one line, at any slash. Lines with no letter or digit are skipped.
     */
    public static Verse of(String text) {
        requireLength("text", text);
        List<Line> lines = linesOf(text);
        return new Verse(
                text, lines.size() == 1 ? linesOf(text.replace('/', '\n').replace('／', '\n')) : lines);
    }

    private static List<Line> linesOf(String text) {
        List<Line> lines = new ArrayList<>(2);
        for (int start = 0; start < text.length(); ) {
            Line line = Line.next(text, start);
            start = line.end() + 1;
            if (!line.endWord().isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    static void requireLength(String field, String text) {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidValueException(
                    field, "must have at most " + MAX_LENGTH + " characters, but has " + text.length());
        }
    }

    /** How many lines it has, blank ones aside. When this is odd, the last line is in no couplet. */
    public int lineCount() {
        return lines.size();
    }

    /** Its couplets in order. */
    public IndexedSeq<Couplet> couplets() {
        return couplets;
    }

    /** Any two of its lines, counted from 0, as a couplet. */
    public Couplet pair(int firstLine, int secondLine) {
        return new Couplet(
                lines.get(Require.range("firstLine", firstLine, 0, lineCount() - 1)),
                lines.get(Require.range("secondLine", secondLine, 0, lineCount() - 1)));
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
