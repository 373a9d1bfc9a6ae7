package dev.spellwright.core.text;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sentences with {@code {placeholder}} words. Mana symbols such as {@code {R}} or {@code {2}} are not placeholders. */
public final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z][A-Za-z]*)\\}");

    private Template() {}

    /** Each placeholder once, in order of first appearance. */
    public static List<String> placeholders(String template) {
        List<String> names = List.empty();
        Matcher matcher = PLACEHOLDER.matcher(template);
        while (matcher.find()) {
            names = names.append(matcher.group(1));
        }
        return names.distinct();
    }

    /** Fills in one pass, so that braces in a value stay text. An unknown placeholder stays as it is. */
    public static String fill(String template, Map<String, String> values) {
        StringBuilder text = new StringBuilder();
        Matcher matcher = PLACEHOLDER.matcher(template);
        int from = 0;
        while (matcher.find()) {
            text.append(template, from, matcher.start()).append(values.getOrElse(matcher.group(1), matcher.group()));
            from = matcher.end();
        }
        return text.append(template, from, template.length()).toString();
    }
}
