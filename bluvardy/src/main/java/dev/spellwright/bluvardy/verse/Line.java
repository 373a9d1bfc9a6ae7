package dev.spellwright.bluvardy.verse;

import dev.spellwright.bluvardy.verse.internal.WeakWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a verse.
 *
 * @param verse the text that the line is part of, from {@code start} to {@code end}
 * @param plain holds the line as {@link PlainText} but for its capitals, from {@code from} to {@code to}
 * @param endWord its last word, with any apostrophes and hyphens inside it
 */
record Line(String verse, int start, int end, String plain, int from, int to, String endWord) {
    /** A pasted poem's line or footnote number, stuck to a word or set after closing punctuation; or an emoticon. */
    private static final Pattern ASIDE = Pattern.compile("(?<=[a-z])(?:(?:[,.;:!?)'\"][^a-z0-9]{0,80})?[0-9]{1,4}"
            + "|[^a-z0-9]{0,80}(?:<3+|[:;=]['-]?[dop3]| xd))$");

    private static final Pattern FINAL_ACUTE = Pattern.compile("(?iu)(?:é|e\\u0301)e?\\P{L}{0,80}$");

    /** A stressed word and up to three weak ones: "gave it to me". */
    private static final int WORDS_HEARD = 4;

    static Line of(String field, String text) {
        Verse.requireLength(field, text);
        Line first = next(text, 0);
        return first.end == text.length() ? first : read(text, 0, text.length());
    }

    /** The line that starts at a position. Most are printable ASCII, which needs no making plain. */
    static Line next(String text, int start) {
        boolean ascii = true;
        int end = start;
        for (end = nextMark(text, end); end < text.length() && !endsLine(text, end); end = nextMark(text, end + 1)) {
            ascii &= text.charAt(end) == '/';
        }
        return ascii ? ascii(text, start, end) : read(text, start, end);
    }

    private static int nextMark(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((char) (c - ' ') > '~' - ' ' || c == '/' || c == '`') {
                return i;
            }
        }
        return text.length();
    }

    private static boolean endsLine(String text, int at) {
        return switch (text.charAt(at)) {
            case '\n', '\r', '\f', 0x0B, 0x85, 0x2028, 0x2029 -> true;
            case '/', '／' -> !(isLetterOrDigitAt(text, at - 1) && isLetterOrDigitAt(text, at + 1));
            default -> false;
        };
    }

    private static boolean isLetterOrDigitAt(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }

    /** Reads a line in any script. */
    private static Line read(String verse, int start, int end) {
        String plain = PlainText.of(verse.substring(start, end));
        return new Line(verse, start, end, plain, 0, plain.length(), lastWord(plain, 0, plain.length()));
    }

    private static Line ascii(String verse, int start, int end) {
        return new Line(
                verse,
                start,
                end,
                verse,
                start,
                end,
                lastWord(verse, start, end).toLowerCase(Locale.ROOT));
    }

    String text() {
        return verse.substring(start, end).trim();
    }

    /** The end word if what looks like a line number or an emoticon is not spoken. */
    String wordBeforeAside() {
        if (!mayBeAside(endWord)) {
            return endWord;
        }
        String line = lowerCase();
        return lastWord(line, 0, endOfSpeech(line));
    }

    /**
     * The words that a rhyme may run across, last first: the weak ones that close the line, and the one before them.
     * An aside is left out, and each part of a hyphenated word counts as a word.
     */
    List<String> lastWords() {
        String line = lowerCase();
        List<String> words = new ArrayList<>(WORDS_HEARD);
        int rest = endOfLastWord(line, 0, mayBeAside(endWord) ? endOfSpeech(line) : line.length());
        while (rest > 0 && words.size() < WORDS_HEARD) {
            String joined = lastWord(line, 0, rest);
            String word = joined.substring(joined.lastIndexOf('-') + 1);
            words.add(word);
            rest = WeakWords.isWeak(word) ? endOfLastWord(line, 0, rest - word.length()) : 0;
        }
        return words;
    }

    private String lowerCase() {
        return plain.substring(from, to).toLowerCase(Locale.ROOT);
    }

    /** A quick test that spares most lines the search for an aside. */
    static boolean mayBeAside(String endWord) {
        return switch (endWord) {
            case "" -> false;
            case "d", "o", "p", "xd" -> true;
            default -> Character.isDigit(endWord.charAt(endWord.length() - 1));
        };
    }

    static boolean endsInLatin(String word) {
        return word.isEmpty() || word.charAt(word.length() - 1) <= 'z';
    }

    private static int endOfSpeech(String plain) {
        int to = endOfLastWord(plain, 0, plain.length());
        Matcher aside = ASIDE.matcher(plain).region(0, to);
        return aside.find() ? aside.start() : to;
    }

    /** One of the line's words, respelled if the line ends in a sounded é, as touché does. */
    String sounded(String word) {
        boolean mayBeAccented = word.endsWith("e") && text().chars().anyMatch(c -> c >= PlainText.ASCII);
        return mayBeAccented && FINAL_ACUTE.matcher(text()).find() ? word.replaceFirst("e?e$", "ay") : word;
    }

    private static String lastWord(String plain, int start, int end) {
        int to = endOfLastWord(plain, start, end);
        int from = to;
        while (from > start && (isLetterOrDigit(plain.charAt(from - 1)) || joins(plain, start, from - 1))) {
            from--;
        }
        return plain.substring(from, to);
    }

    private static int endOfLastWord(String plain, int start, int end) {
        int to = end;
        while (to > start && !isLetterOrDigit(plain.charAt(to - 1))) {
            to--;
        }
        return to;
    }

    /** Whether the mark at {@code at}, which a letter or digit follows, is inside a word: o'er, to-night, 1,000. */
    private static boolean joins(String plain, int start, int at) {
        if (at == start) {
            return false;
        }
        char mark = plain.charAt(at);
        char before = plain.charAt(at - 1);
        if (mark == ',') {
            return Character.isDigit(before) && Character.isDigit(plain.charAt(at + 1));
        }
        return (mark == '\'' || mark == '-') && isLetterOrDigit(before);
    }

    private static boolean isLetterOrDigit(char plain) {
        return LineWords.letterOf(plain) != ' ';
    }
}
