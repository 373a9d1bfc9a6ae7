package dev.spellwright.bluvardy.verse;

/** Writes lines as a couplet's wording has them. An apostrophe or a hyphen inside a word does not split it. */
final class LineWords {
    private static final char[] ASCII_LETTERS = asciiLetters();

    private final char[] words;
    private int length;

    private LineWords(int room) {
        words = new char[room];
    }

    static String of(Line first, Line second) {
        boolean inOrder = areInOrder(first, second);
        // A slash, and a plus sign for each line.
        LineWords both = new LineWords(first.to() - first.from() + second.to() - second.from() + 3);
        both.add(inOrder ? first : second);
        both.words[both.length++] = '/';
        both.add(inOrder ? second : first);
        return both.toString();
    }

    /** Whether one line's letters come no later in the alphabet than another's. */
    private static boolean areInOrder(Line first, Line second) {
        int i = nextLetter(first, first.from());
        int j = nextLetter(second, second.from());
        for (; i < first.to() && j < second.to(); i = nextLetter(first, i + 1), j = nextLetter(second, j + 1)) {
            int order =
                    letterOf(first.plain().charAt(i)) - letterOf(second.plain().charAt(j));
            if (order != 0) {
                return order < 0;
            }
        }
        return i == first.to();
    }

    private static int nextLetter(Line line, int from) {
        int at = from;
        while (at < line.to() && letterOf(line.plain().charAt(at)) == ' ') {
            at++;
        }
        return at;
    }

    private void add(Line line) {
        int start = length;
        add(line.plain(), line.from(), line.to());
        if (Line.mayBeAside(line.endWord())) {
            String word = line.wordBeforeAside();
            LineWords spoken = new LineWords(word.length());
            spoken.add(word, 0, word.length());
            int aside = start + toString().substring(start).lastIndexOf(spoken.toString()) + spoken.length;
            if (aside < length) {
                System.arraycopy(words, aside, words, aside + 1, length++ - aside);
                words[aside] = '+';
            }
        }
    }

    private void add(String plain, int from, int to) {
        char[] out = words;
        int end = length;
        int last = end + to - from;
        plain.getChars(from, to, out, end);
        char before = ' ';
        for (int i = end; i < last; i++) {
            char c = out[i];
            if ((c == '\'' || c == '-') && i + 1 < last && letterOf(out[i + 1]) != ' ') {
                continue;
            }
            // A second space is written over, with no branch: a processor cannot foresee where words end.
            char letter = letterOf(c);
            out[end] = letter;
            end += (2 * ' ' - letter - before) >>> (Integer.SIZE - 1);
            before = letter;
        }
        length = before == ' ' && end > length ? end - 1 : end;
    }

    /** A letter or digit in lower case, or a space. In plain text, all beyond ASCII is the letters of other scripts. */
    static char letterOf(char plain) {
        return plain < ASCII_LETTERS.length ? ASCII_LETTERS[plain] : plain;
    }

    private static char[] asciiLetters() {
        char[] letters = new char[PlainText.ASCII];
        for (char c = 0; c < letters.length; c++) {
            letters[c] = Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : ' ';
        }
        return letters;
    }

    @Override
    public String toString() {
        return new String(words, 0, length);
    }
}
