package dev.spellwright.bluvardy.verse;

/** Writes a line's words as a couplet's wording has them. An apostrophe or a hyphen inside a word does not split it. */
final class LineWords {
    private LineWords() {}

    static String of(Line line) {
        String words = spaced(line.text());
        String end = line.endWord();
        // Few lines end so, and the search for an aside costs more than the rest of a cast.
        if (end.length() == 1
                || end.equals("xd")
                || (!end.isEmpty() && Character.isDigit(end.charAt(end.length() - 1)))) {
            String spoken = spaced(line.wordBeforeAside());
            int aside = words.lastIndexOf(spoken) + spoken.length();
            return aside < words.length() ? words.substring(0, aside) + '+' + words.substring(aside) : words;
        }
        return words;
    }

    private static String spaced(String typed) {
        String plain = isPrintableAscii(typed) ? typed : PlainText.of(typed);
        char[] words = new char[plain.length()];
        int length = 0;
        for (int i = 0; i < plain.length(); i++) {
            char letter = letterAt(plain, i);
            if (letter != 0) {
                words[length++] = letter;
            } else if (length > 0 && words[length - 1] != ' ' && !joins(plain, i)) {
                words[length++] = ' ';
            }
        }
        return new String(words, 0, length > 0 && words[length - 1] == ' ' ? length - 1 : length);
    }

    /** The letter or digit in lower case, or 0 for any other character. */
    private static char letterAt(String plain, int at) {
        char c = plain.charAt(at);
        return c < PlainText.ASCII ? PlainText.asciiLetter(c) : c;
    }

    private static boolean joins(String plain, int at) {
        return (plain.charAt(at) == '\'' || plain.charAt(at) == '-')
                && at + 1 < plain.length()
                && letterAt(plain, at + 1) != 0;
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
