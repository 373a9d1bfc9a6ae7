package dev.spellwright.bluvardy.verse.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A rule of spelling: what matches the pattern may be written as the replacement. */
public record Rewrite(Pattern pattern, String replacement) {
    /** Reads rules written as {@code pattern>replacement}. */
    public static List<Rewrite> all(String... rules) {
        List<Rewrite> all = new ArrayList<>();
        for (String rule : rules) {
            int arrow = rule.lastIndexOf('>');
            all.add(new Rewrite(Pattern.compile(rule.substring(0, arrow)), rule.substring(arrow + 1)));
        }
        return all;
    }

    /** Applies each rule in turn to what the one before it left. */
    public static String applyAll(List<Rewrite> rules, String word) {
        String rewritten = word;
        for (Rewrite rule : rules) {
            rewritten = rule.apply(rewritten);
        }
        return rewritten;
    }

    String apply(String word) {
        return pattern.matcher(word).replaceAll(replacement);
    }
}
