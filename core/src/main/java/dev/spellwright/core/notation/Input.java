package dev.spellwright.core.notation;

import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.text.Text;

/** Text read a character at a time, with capitals and pasted look-alikes folded to plain ASCII. */
final class Input extends Limits {
    static final int END = -1;

    /** What any number too large for every limit reads as. */
    private static final long HUGE = 1L << 32;

    private static final int QUOTED_LENGTH = 20;

    private final boolean ignoringSpaces;
    private int index = -1;
    private int next;

    Input(String text, boolean ignoringSpaces) {
        super(text, 0);
        this.ignoringSpaces = ignoringSpaces;
        advance();
    }

    /** The next character, or {@link #END}. Every kind of space is ' '. */
    int peek() {
        return next;
    }

    int index() {
        return index;
    }

    void advance() {
        if (++index == text.length()) {
            next = END;
            return;
        }
        char c = text.charAt(index);
        next = c > ' ' && c <= '~' ? lowerCase(c) : unusual();
    }

    private static int lowerCase(int ascii) {
        return ascii >= 'A' && ascii <= 'Z' ? ascii - 'A' + 'a' : ascii;
    }

    private int unusual() {
        for (; index < text.length(); index++) {
            char c = text.charAt(index);
            boolean ignored = isSpace(c) ? ignoringSpaces : Character.getType(c) == Character.FORMAT;
            if (!ignored) {
                return fold(c);
            }
        }
        return END;
    }

    private static int fold(char c) {
        if (isSpace(c)) {
            return ' ';
        }
        if (c >= '！' && c <= '～') {
            return lowerCase(c - '！' + '!');
        }
        return switch (c) {
            case '−', '‐', '‑', '‒', '–', '—' -> '-';
            case '×', '✕', '∗', '⋅' -> '*';
            case '÷' -> '/';
            // By way of upper case, for the dotted and dotless i of Turkish keyboards.
            default -> Character.toLowerCase(Character.toUpperCase(c));
        };
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** Steps over a character if it is next. */
    boolean take(char c) {
        if (next != c) {
            return false;
        }
        advance();
        return true;
    }

    void skipSpaces() {
        while (next == ' ') {
            advance();
        }
    }

    /** Goes back to an index that {@link #index()} gave. */
    void backTo(int earlier) {
        index = earlier - 1;
        advance();
    }

    /** Steps over a word if it is next. */
    boolean take(String word) {
        int from = index;
        for (int i = 0; i < word.length(); i++) {
            if (!take(word.charAt(i))) {
                backTo(from);
                return false;
            }
        }
        return true;
    }

    boolean atComparison() {
        return next == '>' || next == '<' || next == '≥' || next == '≤';
    }

    /** Whether a "d" is next, with the sides of a die after it. */
    boolean atDie() {
        if (next != 'd') {
            return false;
        }
        int from = index;
        advance();
        boolean die = atDigit() || take('%') || take('(') || take('@') || (take('f') && !Character.isLetter(next));
        backTo(from);
        return die;
    }

    boolean atDigit() {
        return next >= '0' && next <= '9';
    }

    /** Reads digits, or gives the fallback if none are next. */
    long numberOr(long fallback) {
        if (!atDigit()) {
            return fallback;
        }
        long number = 0;
        int at;
        do {
            at = index;
            number = Math.min(number * 10 + (next - '0'), HUGE);
            advance();
            // Nobody means "1d6 2" as 1d62.
        } while (atDigit() && !(ignoringSpaces && index > at + 1));
        return number;
    }

    /** Whether a space has been stepped over since an index. */
    boolean spaceSince(int end) {
        for (int i = end; i < index; i++) {
            if (isSpace(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** The next character in the case typed. */
    char typed() {
        char typed = text.charAt(index);
        return typed >= '！' && typed <= '～' ? (char) (typed - '！' + '!') : typed;
    }

    /** Reads from "#" to the end, and gives it without the spaces at its ends. */
    String comment() {
        advance();
        skipSpaces();
        int from = index;
        int to = from;
        while (next != END) {
            to = next == ' ' ? to : index + 1;
            advance();
        }
        return text.substring(from, to);
    }

    /** Reads from "[" to "]", and gives what is between them without the spaces at its ends. */
    String label() {
        int open = index;
        advance();
        skipSpaces();
        int from = index;
        int to = from;
        while (next != ']') {
            if (next == END || next == '[') {
                throw new Stop(NotationReason.UNCLOSED.refuse("[", position(open), "]"));
            }
            to = next == ' ' ? to : index + 1;
            advance();
        }
        advance();
        return text.substring(from, to);
    }

    /** Refuses what was read from an index up to here, and offers a spelling. */
    Stop ambiguous(int from, String spelling) {
        return new Stop(NotationReason.AMBIGUOUS.refuse(text.substring(from, index), position(from), spelling));
    }

    /** Refuses what was read from an index up to here, which is spelled otherwise in this notation. */
    Stop spelled(int from, String spelling) {
        return new Stop(NotationReason.OTHER_SPELLING.refuse(text.substring(from, index), position(from), spelling));
    }

    /** Refuses what was read from an index up to here, which has no spelling in this notation. */
    Stop unsupported(int from) {
        return new Stop(NotationReason.UNSUPPORTED.refuse(text.substring(from, index), position(from)));
    }

    Stop unexpected(int from) {
        String found = Text.shorten(text.substring(from), QUOTED_LENGTH);
        return new Stop(NotationReason.UNEXPECTED_TEXT.refuse(found, position(from)));
    }

    Stop missingNumber(String spelling) {
        return new Stop(NotationReason.MISSING_NUMBER.refuse(position(index), spelling));
    }
}
