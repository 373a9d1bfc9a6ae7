package dev.spellwright.core.text;

import java.text.Normalizer;
import java.util.Locale;

/** Text as people type it, and as it is safe to show. */
public final class Text {
    private static final int ZERO_WIDTH_NON_JOINER = 0x200c;
    private static final int ZERO_WIDTH_JOINER = 0x200d;

    private Text() {}

    /**
     * The form in which names are compared: lower case, single spaces, straight apostrophes, composed accents and no
     * invisible characters.
     */
    public static String fold(String name) {
        return isPlain(name) ? name.toLowerCase(Locale.ROOT) : foldAnyText(name);
    }

    /** Printable ASCII with single spaces between its words, as nearly every name is. */
    private static boolean isPlain(String name) {
        char before = ' ';
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < ' ' || c > '~' || (c == ' ' && before == ' ')) {
                return false;
            }
            before = c;
        }
        return before != ' ';
    }

    private static String foldAnyText(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        boolean gap = false;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                gap = folded.length() > 0;
            } else if (Character.getType(c) != Character.FORMAT) {
                folded.append(gap ? " " : "").append(c == '‘' || c == '’' ? '\'' : c);
                gap = false;
            }
        }
        // By way of upper case, so that a name matches its own capitals even with ß or a final sigma.
        String lower = folded.toString().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
    }

    /** The text with line breaks, terminal controls and direction overrides written out as visible escapes. */
    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (isControl(text.codePointAt(i))) {
                line.append(text, copied, i).append(String.format(Locale.ROOT, "\\u%04x", (int) text.charAt(i)));
                copied = i + 1;
            }
        }
        return copied == 0 ? text : line.append(text, copied, text.length()).toString();
    }

    private static boolean isControl(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR, Character.SURROGATE ->
                true;
            // Emoji and several scripts are spelled with the joiners, and flags with the tags beyond the first plane.
            case Character.FORMAT ->
                c != ZERO_WIDTH_NON_JOINER && c != ZERO_WIDTH_JOINER && Character.isBmpCodePoint(c);
            default -> false;
        };
    }

    /** The text, cut to end in three dots if it is longer than the length, which is at least 4. */
    public static String shorten(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int end = length - 3;
        return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + "...";
    }

    /** A number with its noun, such as "1 round" or "2 rounds". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** How many letters must be added, dropped or changed, or swapped with the next. It is for short texts. */
    public static int slipsBetween(String a, String b) {
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                boolean swap =
                        i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1);
                slips[i][j] = Math.min(
                        swap ? Math.min(changed, slips[i - 2][j - 2] + 1) : changed,
                        Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
            }
        }
        return slips[a.length()][b.length()];
    }
}
