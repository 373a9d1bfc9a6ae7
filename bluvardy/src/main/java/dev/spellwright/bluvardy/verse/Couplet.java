package dev.spellwright.bluvardy.verse;

import org.jspecify.annotations.Nullable;

/** Two lines that should rhyme. Couplets are equal when they have the same {@link #key}. */
public final class Couplet {
    private final Line first;
    private final Line second;

    Couplet(Line first, Line second) {
        this.first = first;
        this.second = second;
    }

    /** Takes each text as one line of at most {@link Verse#MAX_LENGTH} characters, whatever breaks it has. */
    public static Couplet of(String firstLine, String secondLine) {
        return new Couplet(Line.of("firstLine", firstLine), Line.of("secondLine", secondLine));
    }

    /** The first line as it was typed, without the space round it. */
    public String firstLine() {
        return first.text();
    }

    /** The second line as it was typed, without the space round it. */
    public String secondLine() {
        return second.text();
    }

    /** The last word of the first line, in lower case and without accents. */
    public String firstWord() {
        return first.endWord();
    }

    /** The last word of the second line, in lower case and without accents. */
    public String secondWord() {
        return second.endWord();
    }

    /**
     * What a session remembers of this couplet (B10): each line's letters and digits in lower case without accents, the
     * two lines in alphabetical order with a slash between. This form will not change.
     */
    public String key() {
        return wording().replace(" ", "").replace("+", "");
    }

    /**
     * The {@link #key} with a space between its words, by which a session knows a light edit (B10). A plus sign stands
     * before what looks like a line number or an emoticon. Saved games hold wordings, so this form will not change.
     */
    public String wording() {
        return LineWords.of(first, second);
    }

    Line first() {
        return first;
    }

    Line second() {
        return second;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Couplet that && key().equals(that.key());
    }

    @Override
    public int hashCode() {
        return key().hashCode();
    }

    @Override
    public String toString() {
        return firstLine() + " / " + secondLine();
    }
}
