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
        return spaced(typed, false);
    }

    /** Most lines are printable ASCII, which needs no making plain. */
    private static String spaced(String text, boolean isPlain) {
        char[] words = text.toCharArray();
        int length = 0;
        for (int i = 0; i < words.length; i++) {
            char c = words[i];
            if (c >= 'a' && c <= 'z') {
                words[length++] = c;
            } else if (!isPlain && (c < ' ' || c > '~' || c == '`')) {
                return spaced(PlainText.of(text), true);
            } else if (letterOf(c) != 0) {
                words[length++] = letterOf(c);
            } else if (length > 0 && words[length - 1] != ' ' && !joins(words, i)) {
                words[length++] = ' ';
            }
        }
        return new String(words, 0, length > 0 && words[length - 1] == ' ' ? length - 1 : length);
    }

    /** A letter or digit in lower case, or 0 for any other character. */
    private static char letterOf(char plain) {
        return plain < PlainText.ASCII ? PlainText.asciiLetter(plain) : plain;
    }

    private static boolean joins(char[] text, int at) {
        return (text[at] == '\'' || text[at] == '-') && at + 1 < text.length && letterOf(text[at + 1]) != 0;
    }
}
