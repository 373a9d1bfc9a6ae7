package dev.spellwright.bluvardy.verse;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** Writes a line's words as a couplet's wording has them. An apostrophe or a hyphen inside a word does not split it. */
final class LineWords {
    private LineWords() {}

    static void append(StringBuilder words, Line line) {
        append(words, line.text());
        String end = line.endWord();
        // Few lines end so, and the search for an aside costs more than the rest of a cast.
        if (end.length() == 1
                || end.equals("xd")
                || (!end.isEmpty() && Character.isDigit(end.charAt(end.length() - 1)))) {
            String spoken = append(new StringBuilder(), line.wordBeforeAside()).toString();
            int aside = words.lastIndexOf(spoken) + spoken.length();
            if (aside < words.length()) {
                words.insert(aside, '+');
            }
        }
    }

    @CanIgnoreReturnValue
    private static StringBuilder append(StringBuilder words, String typed) {
        String plain = isPrintableAscii(typed) ? typed : PlainText.of(typed);
        int lastLetter = -1;
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            char letter = c < PlainText.ASCII ? PlainText.asciiLetter(c) : c;
            if (letter != 0) {
                if (lastLetter >= 0 && i > lastLetter + 1 && !(i == lastLetter + 2 && joins(plain.charAt(i - 1)))) {
                    words.append(' ');
                }
                words.append(letter);
                lastLetter = i;
            }
        }
        return words;
    }

    private static boolean joins(char mark) {
        return mark == '\'' || mark == '-';
    }

    private static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~' || text.charAt(i) == '`') {
                return false;
            }
        }
        return true;
    }
}
