package dev.spellwright.bluvardy.verse.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a number in digits ends when it is read aloud. */
final class Numerals {
    private static final Pattern NUMBER = Pattern.compile("([0-9][0-9,]*)(st|nd|rd|th|'?s)?$");

    private static final String[] UNITS = ("zero one two three four five six seven eight nine ten eleven twelve"
                    + " thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
            .split(" ", -1);
    private static final String[] TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ", -1);
    private static final String[] POWERS = {"hundred", "thousand", "million", "billion", "trillion"};

    private static final List<Rewrite> ORDINAL = Rewrite.all(
            "$>th", "oneth>first", "twoth>second", "threeth>third", "veth>fth", "tth>th", "neth>nth", "yth>ieth");
    private static final List<Rewrite> PLURAL = Rewrite.all("$>s", "ys>ies", "xs>xes");

    private Numerals() {}

    /** "seven" for 27, "first" for 21st, "twenty" for d20; a word that ends in no number is returned as it is. */
    static String lastWordOf(String word) {
        Matcher number = NUMBER.matcher(word);
        if (!number.find()) {
            return word;
        }
        String cardinal = cardinal(number.group(1).replace(",", ""));
        String suffix = number.group(2);
        return suffix == null ? cardinal : Rewrite.applyAll(suffix.endsWith("s") ? PLURAL : ORDINAL, cardinal);
    }

    private static String cardinal(String digits) {
        int lastTwo = Integer.parseInt(digits.substring(Math.max(0, digits.length() - 2)));
        int zeros = digits.length() - digits.replaceAll("0+$", "").length();
        if (lastTwo == 0 && zeros < digits.length()) {
            return POWERS[Math.min(zeros / 3, POWERS.length - 1)];
        }
        if (lastTwo < UNITS.length) {
            return UNITS[lastTwo];
        }
        return zeros == 0 ? UNITS[lastTwo % 10] : TENS[lastTwo / 10 - 2];
    }
}
