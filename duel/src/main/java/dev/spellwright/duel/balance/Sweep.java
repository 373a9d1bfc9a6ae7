package dev.spellwright.duel.balance;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One number of a duelist or a spell, and the values to try for it.
 *
 * @param name the duelist's or the spell's name
 * @param number such as a duelist's {@code hitPoints} or {@code mana}, or a spell's {@code cost} or {@code damage}
 * @param values from 1 to 50, which are put in order
 */
public record Sweep(String name, String number, Seq<Integer> values) {
    private static final int MAX_VALUES = 50;
    private static final int MAX_TEXT = 1_000;

    /** With no step given, a range is cut into no more steps than this. */
    private static final int USUAL_STEPS = 10;

    private static final Pattern RANGE =
            Pattern.compile(" ?(-?[0-9]{1,9}) ?(?:\\.\\.\\.?|to|-|\u2013) ?(-?[0-9]{1,9})(?: ?: ?([0-9]{1,9}))?");

    /** Checks the number of values. */
    public Sweep {
        requireNonNull(name, "name");
        requireNonNull(number, "number");
        values = values.toList().distinct().sorted();
        Require.range("values", values.size(), 1, MAX_VALUES);
    }

    /**
     * Reads {@code Mira.hitPoints=10..30}, or with a step {@code Mira.hitPoints=10..30:5}. With none, the step is the least
     * that gives no more than 11 values. Both ends are always tried.
     */
    public static Either<Refusal, Sweep> parse(String text) {
        int equals = text.length() > MAX_TEXT ? -1 : text.lastIndexOf('=');
        int dot = text.lastIndexOf('.', equals);
        Matcher range = RANGE.matcher(dot < 1 ? "" : Text.fold(text.substring(equals + 1)));
        if (!range.matches()) {
            return unreadable(text, "it needs a name, a dot, a number's name, an equals sign and a range");
        }
        int from = Integer.parseInt(range.group(1));
        int to = Integer.parseInt(range.group(2));
        int step = range.group(3) == null ? (to - from - 1) / USUAL_STEPS + 1 : Integer.parseInt(range.group(3));
        if (to < from || step < 1) {
            return unreadable(text, "the range must go upwards, by a step of 1 or more");
        }
        if ((to - from - 1) / step + 2 > MAX_VALUES) {
            return unreadable(text, "it has more than " + MAX_VALUES + " values");
        }
        return Either.right(new Sweep(
                text.substring(0, dot).trim(),
                text.substring(dot + 1, equals).trim(),
                List.rangeBy(from, to, step).append(to)));
    }

    private static Either<Refusal, Sweep> unreadable(String text, String problem) {
        return Either.left(BalanceReason.UNREADABLE_SWEEP.refuse(text, problem));
    }
}
