package dev.spellwright.fudge;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rung of the Fudge ladder, for traits and difficulties alike. It goes on past both ends.
 *
 * @param value the number that is added to a roll, from -1,000 to 1,000
 */
public record Trait(int value) implements Comparable<Trait> {
    /** The highest value, and the opposite of the lowest. */
    public static final int LIMIT = 1000;

    /** -3. */
    public static final Trait TERRIBLE = of(-3);

    /** -2. */
    public static final Trait POOR = of(-2);

    /** -1. */
    public static final Trait MEDIOCRE = of(-1);

    /** 0. */
    public static final Trait FAIR = of(0);

    /** +1. */
    public static final Trait GOOD = of(1);

    /** +2. */
    public static final Trait GREAT = of(2);

    /** +3. */
    public static final Trait SUPERB = of(3);

    /** +4. */
    public static final Trait LEGENDARY = of(4);

    private static final Seq<String> WORDS =
            List.of("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary");
    private static final Pattern WORD_AND_STEPS = Pattern.compile("([a-z]*) ?(?:([+-]?) ?([0-9]{1,9}))?");

    /** Checks the range. */
    public Trait {
        Require.range("trait", value, -LIMIT, LIMIT);
    }

    /** The rung with a value, where Fair is 0. */
    public static Trait of(int value) {
        return new Trait(value);
    }

    /** Reads a word ("Great"), a word with steps ("Legendary+2") or a number ("-1"), in any letter case. */
    public static Either<Refusal, Trait> parse(String text) {
        int exact = WORDS.indexOf(text);
        if (exact >= 0) {
            return Either.right(of(TERRIBLE.value + exact));
        }
        // Rule books print a minus sign or a dash where a keyboard has a hyphen.
        Matcher parts = WORD_AND_STEPS.matcher(Text.fold(text).replace('−', '-').replace('–', '-'));
        if (parts.matches()) {
            String word = parts.group(1);
            boolean hasSteps = parts.group(3) != null;
            int steps = hasSteps ? Integer.parseInt(parts.group(2) + parts.group(3)) : 0;
            int rung = WORDS.indexWhere(word::equalsIgnoreCase);
            // "Great 2" may mean Great or two steps above it, so steps after a word need their sign.
            boolean named = rung >= 0 && !"".equals(parts.group(2));
            int value = named ? TERRIBLE.value + rung + steps : steps;
            if ((named || (word.isEmpty() && hasSteps)) && Math.abs(value) <= LIMIT) {
                return Either.right(of(value));
            }
        }
        return Either.left(FudgeReason.UNREADABLE_TRAIT.refuse(text, WORDS.mkString(", "), LIMIT));
    }

    /** The rung so many steps higher, or lower if they are negative. */
    public Trait plus(int steps) {
        return of(value + Require.range("steps", steps, -2 * LIMIT, 2 * LIMIT));
    }

    @Override
    public int compareTo(Trait other) {
        return Integer.compare(value, other.value);
    }

    /** The rule book's word, with the steps past either end, as in "Good", "Legendary+2" or "Terrible-1". */
    @Override
    public String toString() {
        int named = Math.max(TERRIBLE.value, Math.min(value, LEGENDARY.value));
        String word = WORDS.get(named - TERRIBLE.value);
        return value == named ? word : String.format(Locale.ROOT, "%s%+d", word, value - named);
    }
}
