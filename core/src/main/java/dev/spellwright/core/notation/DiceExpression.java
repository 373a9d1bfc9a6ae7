package dev.spellwright.core.notation;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rolling.Stop;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import io.vavr.control.Either;
import java.util.Collections;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parsed dice notation, such as {@code 8d6 [fire] + 2}. Two expressions are equal if they differ only in spelling, as
 * {@code D20+1} and {@code 1d20 + 1} do.
 */
@CheckReturnValue
public final class DiceExpression {
    /** The most characters in an expression. */
    public static final int MAX_LENGTH = 1000;

    /** The most dice in all the terms of an expression, not counting explosions and rerolls. */
    public static final int MAX_DICE = 10_000;

    /** The most parentheses that may be open at once. */
    public static final int MAX_NESTING = 32;

    /** The most times that one exploding die is rolled again. */
    public static final int MAX_EXPLOSIONS = 20;

    private static final Pattern NAME = Pattern.compile("@([\\p{L}\\d._]+)");

    private final String typed;
    private final Node root;
    private final int likelyFaces;

    DiceExpression(String typed, Node root, int likelyFaces) {
        this.typed = typed;
        this.root = root;
        this.likelyFaces = likelyFaces;
    }

    /** Reads notation. Any text at all gives an expression, or a refusal with a {@link NotationReason}. */
    public static Either<Refusal, DiceExpression> parse(String text) {
        return Parser.parse(requireNonNull(text, "text"));
    }

    /** The names that have no value yet, without the {@code @}. */
    public SortedSet<String> names() {
        SortedSet<String> names = TreeSet.empty();
        for (Matcher found = NAME.matcher(typed); found.find(); ) {
            names = names.add(found.group(1));
        }
        return names;
    }

    /** This expression with values for some of its names. Names that it lacks are ignored. */
    public Either<Refusal, DiceExpression> bind(Map<String, Integer> values) {
        StringBuffer text = new StringBuffer();
        Matcher found = NAME.matcher(typed);
        while (found.find()) {
            Integer value = values.get(found.group(1));
            found.appendReplacement(text, value == null ? "$0" : value.toString());
        }
        return parse(found.appendTail(text).toString());
    }

    /** This expression with a value for one name. */
    public Either<Refusal, DiceExpression> bind(String name, int value) {
        return bind(Collections.singletonMap(name, value));
    }

    /** The least total that can be rolled. */
    public int min() {
        return (int) root.min;
    }

    /** The greatest total that can be rolled. */
    public int max() {
        return (int) root.max;
    }

    /**
     * Rolls the terms from left to right, a die at a time, each with its explosions or its reroll before the next. It is
     * refused only if scripted dice run out or show a face that the die lacks.
     */
    public Either<Refusal, ExpressionRoll> roll(Dice dice) {
        Tray tray = new Tray(this, requireNonNull(dice, "dice"), likelyFaces);
        try {
            return Either.right(tray.finish(root.roll(tray)));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    /** The exact odds of each total, or a refusal if they would take more than about a second or 100 MB. */
    public Either<Refusal, IntDistribution> odds() {
        return odds(WorkLimit.DEFAULT);
    }

    /** The exact odds of each total, under another work limit. */
    public Either<Refusal, IntDistribution> odds(WorkLimit limit) {
        return Stop.within(limit.units(), meter -> root.odds(meter).finish(meter, IntDistribution::of));
    }

    Node root() {
        return root;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiceExpression that && root.toString().equals(that.root.toString());
    }

    @Override
    public int hashCode() {
        return root.toString().hashCode();
    }

    /** Notation that parses back to an equal expression. Its labels are not escaped. */
    @Override
    public String toString() {
        // The standard spelling can be longer than what was typed.
        String standard = root.toString();
        return standard.length() <= MAX_LENGTH ? standard : typed;
    }
}
