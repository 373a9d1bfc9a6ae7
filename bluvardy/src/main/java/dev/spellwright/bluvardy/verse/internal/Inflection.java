package dev.spellwright.bluvardy.verse.internal;

import com.google.errorprone.annotations.Immutable;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The regular endings of English words, and the sound that each adds to its stem. */
enum Inflection {
    S("(?:'s|(?<=[sxz]|[cs]h|i)es|(?<!s)s)", byStem("S Z SH ZH CH JH", "AH Z", "S", "Z")),
    ED("(?:ed|'d)", byStem("T D", "AH D", "T", "D")),
    ING("ing", always("IH NG")),
    ETH("eth", always("AH TH")),
    EST("est", always("AH S T")),
    ST("'st", always("S T")),
    ER("er", new Suffix(Sound.setOf("AY AW"), Sound.parse("R"), 0, 0, Sound.parse("ER"))),
    LY("ly", always("L IY")),
    NESS("ness", always("N AH S")),
    LESS("less", always("L AH S"));

    private static final Pattern LOST_ITS_E = Pattern.compile("(?:^|[^aeiou])[aeiouy][^aeiouwxy]$|[cguv]$");
    private static final Pattern DOUBLED = Pattern.compile("([^aeiou])\\1$");

    private final Pattern spelling;
    private final Suffix suffix;

    /** The sound of an ending, given the sound of its stem. */
    @Immutable
    private record Suffix(long like, long afterLike, long voiceless, long afterVoiceless, long otherwise) {
        long after(long stem) {
            if (Sound.endsIn(stem, like)) {
                return afterLike;
            }
            return Sound.endsIn(stem, voiceless) ? afterVoiceless : otherwise;
        }
    }

    Inflection(String ending, Suffix suffix) {
        this.spelling = Pattern.compile("(.*?[aeiouy].*?)" + ending);
        this.suffix = suffix;
    }

    /** The sounds of the word as a stem and an ending; none if it has no ending, or {@code stems} knows no stem. */
    static long[] soundsOf(String word, Function<String, long[]> stems) {
        for (Inflection inflection : values()) {
            Matcher parts = inflection.spelling.matcher(word);
            if (!parts.matches()) {
                continue;
            }
            for (String stem : inflection.spellingsOf(parts.group(1))) {
                long[] sounds = stems.apply(stem);
                if (sounds.length > 0) {
                    return Arrays.stream(sounds)
                            .map(sound -> Sound.join(sound, inflection.suffix.after(sound)))
                            .toArray();
                }
            }
        }
        return new long[0];
    }

    /** Undoes what adding the ending did to the stem: hoping, hopping, tried. */
    private Set<String> spellingsOf(String stem) {
        Set<String> spellings = new LinkedHashSet<>();
        boolean takesE = this != S && this != LY && this != NESS && this != LESS;
        if (takesE && LOST_ITS_E.matcher(stem).find()) {
            spellings.add(stem + "e");
        }
        if (stem.endsWith("i")) {
            spellings.add(stem.substring(0, stem.length() - 1) + "y");
        }
        spellings.add(stem);
        if (DOUBLED.matcher(stem).find()) {
            spellings.add(stem.substring(0, stem.length() - 1));
        }
        if (takesE || this == S) {
            spellings.add(stem + "e");
        }
        return spellings;
    }

    private static Suffix always(String sound) {
        return new Suffix(0, 0, 0, 0, Sound.parse(sound));
    }

    private static Suffix byStem(String like, String afterLike, String afterVoiceless, String otherwise) {
        return new Suffix(
                Sound.setOf(like),
                Sound.parse(afterLike),
                Sound.setOf("P T K F TH S SH CH"),
                Sound.parse(afterVoiceless),
                Sound.parse(otherwise));
    }
}
