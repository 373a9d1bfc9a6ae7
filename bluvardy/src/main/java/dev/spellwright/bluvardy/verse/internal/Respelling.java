package dev.spellwright.bluvardy.verse.internal;

import java.util.ArrayList;
import java.util.List;

/** Other spellings under which the dictionary may have a word. */
final class Respelling {
    private static final List<Rewrite> RULES = Rewrite.all(
            // Elisions: charm'd, o'er, heav'n, dy'd, t'adorn, runnin'.
            "^.*o'(?:er|re)$>ore",
            "^.*e'(?:er|re)$>air",
            "'>e",
            "'(?=e)>v",
            "y'd$>ied",
            "^(?:th|t)'>",
            "'>",
            "(?<=...)in$>ing",
            // British: colour, sabre, realise, defence, grey, travelled.
            "(?<=..)our>or",
            "(?<=[bgtv])re(?=s?$)>er",
            "(?<=..[iy])s(?=e|ing)>z",
            "ence>ense",
            "ll(?=s?$|ed$|ing$|er$)>l",
            // Old and mock-old: loue, vnder, ioy, ryse, beautie, feare, magick, blest.
            "(?<=[aeiolr])u(?=[aeio])>v",
            "^v(?=[^aeiouy])>u",
            "(?<=^|[aeiou])i(?=[ou])>j",
            "y(?=.)>i",
            "(?<=...)ie$|ye$>y",
            "([^aeiouy])\\1e(?=s?$)>$1",
            "(?<=[aeiouy][^aeiouy][^aeiouycg]|[aeiouy][aeiouy][^aeiouycgsv]|[ao][wy]|ee|oo)e(?=s?$)>",
            "ck$>c",
            "aun>an",
            "^in>en",
            "(?<=[aeiou])st$>ssed",
            "(?<=[kp]|[cs]h)t$>ed",
            "(?<=[^aeiou][aeiou])pt$>pped",
            "(?<=[aeo][aiy][lmnr])d$>ed",
            // Drawn out for effect: fiiiire, doooom.
            "(.)\\1{2,}>$1$1",
            "(.)\\1{2,}>$1");

    private Respelling() {}

    /** The spellings that one rule makes of the word. */
    static List<String> of(String word) {
        List<String> spellings = new ArrayList<>();
        for (Rewrite rule : RULES) {
            String spelling = rule.apply(word);
            if (!spelling.equals(word)) {
                spellings.add(spelling);
            }
        }
        return spellings;
    }
}
