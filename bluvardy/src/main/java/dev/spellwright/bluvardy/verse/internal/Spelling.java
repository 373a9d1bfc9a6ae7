package dev.spellwright.bluvardy.verse.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the letters alone say about a rhyme. */
public final class Spelling {
    /** No rhyme reaches further back, so a longer word costs no more time. */
    private static final int LETTERS_READ = 32;

    /** The last vowels and what follows; with a weak or silent ending, also the syllable before it. */
    private static final Pattern ENDING = Pattern.compile("(?!^y[aeiou])[aeiouy]+[^aeiouy]*"
            + "(?:(?<![aeiouy])(?:e[dlnrt]?|ing|i?on|le|a[ln]?|[iy]|ie[dr]?|or|ic|est|eth|ous)s?)?$");

    private static final Pattern TWO_SYLLABLES = Pattern.compile("[aeiouy]+[^aeiouy]+[aeiouy]+[^aeiouy]*(?:e[ds]?)?$");

    private static final Pattern SYLLABLE_BEFORE = Pattern.compile("^[aeiouy]+[^aeiouy]+(?=[aeiouy])(?!e[ds]?$)");

    /** Brings different spellings of one sound together. */
    private static final List<Rewrite> BY_EAR = Rewrite.all(
            "'d$>ed",
            "['-]>",
            "(?<=[aeiouy])gue$>ge",
            "qu>kw",
            "ph>f",
            "ck|c(?![eihy])>k",
            "c(?=[eiy])>s",
            "z>s",
            "x>ks",
            "(?:ey|igh|ye|uy)$(?<!.ey)>y",
            "eigh>ai",
            "[iy]gh?([nt])>i$1e",
            "a[iy]([^aeiouy])(?=s?$)>a$1e",
            "oa([^aeiouy])(?=s?$)>o$1e",
            "(?:ea|ie)(?=[^aeiouyds])|ea>ee",
            "(?:ew|ue)(?=s?$)>oo",
            "oe(?=s?$)>ow",
            "(?<=[ao])w(?=[^aeiouys])>u",
            "(?<=.)y>i",
            "([^aeiou])\\1(?=s?$)>$1");

    private Spelling() {}

    /** The word without its hyphens and apostrophes. */
    public static String lettersOf(String word) {
        return word.replace("-", "").replace("'", "");
    }

    /** Whether one is the other with a plural or past ending, or both are one stem with such endings. */
    static boolean areFormsOfOneWord(String first, String second) {
        return first.regionMatches(0, second, 0, 1) && stem(first).equals(stem(second));
    }

    private static String stem(String word) {
        String letters = lettersOf(word);
        int end = letters.length();
        if (letters.endsWith("s") || letters.endsWith("ed") || word.endsWith("'d")) {
            end--;
        }
        if (letters.startsWith("e", end - 1)) {
            end--;
        }
        return letters.substring(0, end).replace('y', 'i');
    }

    static boolean isVowel(char letter) {
        return "aeiouy".indexOf(letter) >= 0;
    }

    /** Whether it is written with the ending of a plural or a past tense. */
    static boolean isInflected(String word) {
        return (word.endsWith("s") && !word.endsWith("ss"))
                || (word.endsWith("ed") && !word.endsWith("eed"))
                || word.endsWith("'d");
    }

    /** The letter that starts the last spoken vowel: o for stone, boat and moon. It is 0 if there is none. */
    static char lastVowelLetter(String word) {
        int start = lastVowelStart(word);
        return start < 0 ? 0 : word.charAt(start);
    }

    /** Whether the last spoken vowel is written with these letters, as that of please is with ea. */
    static boolean lastVowelIs(String letters, String word) {
        return word.startsWith(letters, lastVowelStart(word));
    }

    private static int lastVowelStart(String word) {
        int start = -1;
        for (int i = word.length() - 1; i >= 0; i--) {
            if (isVowel(word.charAt(i))) {
                start = i;
            } else if (start >= 0 && !isSilentE(word, i + 1)) {
                break;
            }
        }
        // The u of guest and quite is no part of the vowel.
        boolean afterGOrQ = word.startsWith("gu", start - 1) || word.startsWith("qu", start - 1);
        return afterGOrQ && start + 2 < word.length() && isVowel(word.charAt(start + 1)) ? start + 1 : start;
    }

    private static boolean isSilentE(String word, int at) {
        int left = word.length() - at;
        return word.charAt(at) == 'e' && (left == 1 || (left == 2 && (word.endsWith("s") || word.endsWith("d"))));
    }

    /** A quick test that rules out most pairs: whether the letters that both end in hold a vowel, a final e aside. */
    public static boolean sharesAVowel(String first, String second) {
        for (int back = 1; back <= Math.min(first.length(), second.length()); back++) {
            char letter = first.charAt(first.length() - back);
            if (letter != second.charAt(second.length() - back)) {
                return false;
            }
            if ((back == 1 ? "aiouy" : "aeiouy").indexOf(letter) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether two words end in the very same letters, as cough and bough do. */
    public static boolean endsAlike(String first, String second) {
        return alike(ENDING, first, second);
    }

    /** Whether two words end in the same two syllables, as laughter and daughter do. */
    public static boolean endsAlikeTwice(String first, String second) {
        return alike(TWO_SYLLABLES, first, second);
    }

    private static boolean alike(Pattern pattern, String first, String second) {
        String ending = ending(pattern, first);
        return !ending.isEmpty() && ending.equals(ending(pattern, second));
    }

    /** Whether two words end alike, or in two spellings of one sound, as night and kite do. */
    public static boolean suggestsRhyme(String first, String second) {
        if (endsAlike(first, second)) {
            return true;
        }
        String a = ending(ENDING, byEar(first));
        String b = ending(ENDING, byEar(second));
        return !a.isEmpty() && (a.equals(b) || stressed(a).equals(b) || a.equals(stressed(b)));
    }

    /** The ending if its last syllable is stressed after all, as that of forget is. */
    private static String stressed(String ending) {
        return SYLLABLE_BEFORE.matcher(ending).replaceFirst("");
    }

    static String lastLetters(String word) {
        return word.substring(Math.max(0, word.length() - LETTERS_READ));
    }

    private static String byEar(String word) {
        return Rewrite.applyAll(BY_EAR, Numerals.lastWordOf(lastLetters(word)));
    }

    private static String ending(Pattern pattern, String word) {
        Matcher ending = pattern.matcher(lastLetters(word));
        return ending.find() ? ending.group() : "";
    }
}
