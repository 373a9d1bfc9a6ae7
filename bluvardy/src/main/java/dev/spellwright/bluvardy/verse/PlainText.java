package dev.spellwright.bluvardy.verse;

import java.text.Normalizer;

/**
 * Takes from text all that B10 says does not make a couplet new. Saved keys depend on this, so it must not change.
 *
 * <p>The blocks where Unicode keeps adding emoji and accents are named by range, so that an old JVM treats them as a new
 * one does.
 */
final class PlainText {
    static final int ASCII = 128;

    /** After a digit, these make it an emoji. */
    private static final String KEYCAP = "\u20E3";

    private static final String EMOJI_KEYCAP = "\uFE0F\u20E3";

    private static final String APOSTROPHES = "`´ʹʻʼ‘’‛′＇";
    private static final String HYPHENS = "‐‑－";

    /** First and last code points of accents and invisible characters, which vanish without splitting a word. */
    private static final int[][] UNSEEN = {
        {0x0000, 0x0008}, {0x000E, 0x001F}, {0x007F, 0x009F}, {0x00AD, 0x00AD}, {0x02B0, 0x036F}, {0x0483, 0x0489},
        {0x0591, 0x05BD}, {0x05BF, 0x05C7}, {0x061C, 0x061C}, {0x0640, 0x0640}, {0x064B, 0x065F}, {0x115F, 0x1160},
        {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200F}, {0x202A, 0x202E},
        {0x2060, 0x206F}, {0x20D0, 0x20FF}, {0x3164, 0x3164}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0xFEFF, 0xFEFF},
        {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFFB}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}
    };

    /** First and last code points of blocks of punctuation, symbols and emoji. */
    private static final int[][] SYMBOLS = {
        {0x2000, 0x20CF}, {0x2139, 0x2BFF}, {0x2E00, 0x2FFF}, {0x1CC00, 0x1D3FF}, {0x1F000, 0x1FFFF}
    };

    private PlainText() {}

    /** Lower case without accents, in which all that is not ASCII is part of a word in another script. */
    static String of(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (Character.isDigit(c) && (text.startsWith(KEYCAP, i + 1) || text.startsWith(EMOJI_KEYCAP, i + 1))) {
                plain.append(' ');
            } else if (c < ASCII && Character.isLetterOrDigit(c)) {
                plain.append(Character.toLowerCase((char) c));
            } else if (Character.isLetterOrDigit(c) && !within(UNSEEN, c) && !within(SYMBOLS, c)) {
                Normalizer.normalize(new String(Character.toChars(c)), Normalizer.Form.NFKD)
                        .codePoints()
                        .forEach(part -> append(plain, part));
            } else {
                append(plain, c);
            }
        }
        return plain.toString();
    }

    private static void append(StringBuilder plain, int c) {
        if (APOSTROPHES.indexOf(c) >= 0) {
            plain.append('\'');
        } else if (HYPHENS.indexOf(c) >= 0) {
            plain.append('-');
        } else if (!within(UNSEEN, c)) {
            plain.append(c < ASCII || isPartOfWord(c) ? letter(Character.toLowerCase(Character.toUpperCase(c))) : " ");
        }
    }

    /** Marks count because many scripts write vowels with them, and unknown characters because most will be letters. */
    private static boolean isPartOfWord(int c) {
        int type = Character.getType(c);
        return !within(SYMBOLS, c)
                && (Character.isLetterOrDigit(c)
                        || type == Character.NON_SPACING_MARK
                        || type == Character.COMBINING_SPACING_MARK
                        || type == Character.UNASSIGNED);
    }

    /** Spells out the Latin letters that Unicode does not take apart. */
    private static String letter(int lowerCase) {
        return switch (lowerCase) {
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'ß' -> "ss";
            case 'þ', 'ð' -> "th";
            case 'ø' -> "o";
            case 'đ' -> "d";
            case 'ħ' -> "h";
            case 'ł' -> "l";
            case 'ŧ' -> "t";
            default -> new String(Character.toChars(lowerCase));
        };
    }

    private static boolean within(int[][] ranges, int c) {
        for (int[] range : ranges) {
            if (c <= range[1]) {
                return c >= range[0];
            }
        }
        return false;
    }
}
