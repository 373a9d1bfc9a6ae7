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
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parsed dice notation, such as {@code 8d6 [fire] + @mod}. Two expressions are equal if they differ only in spelling, as
 * {@code D20+1} and {@code 1d20 + 1} do. A bound name is the same as its number.
 */
@CheckReturnValue
public final class DiceExpression {
    /** The most characters in an expression. */
    public static final int MAX_LENGTH = 1000;

    /** The most dice in all the terms of an expression, not counting explosions and rerolls. */
    public static final int MAX_DICE = 10_000;

    /** The most parentheses and braces that may be open at once. */
    public static final int MAX_NESTING = 32;

    /** The most times that one exploding die is rolled again. */
    public static final int MAX_EXPLOSIONS = 20;

    private final String typed;
    private final String comment;
    private final Node root;
    private final int dice;
    /** Room for the explosions and rerolls of nearly every roll. */
    private final int spareFaces;
    /** Whether values have been put in, so that the typed text no longer says it all. */
    private final boolean bound;
    /** Found on first use. A race only finds the same text twice. */
    private @Nullable String standard;

    DiceExpression(String typed, String comment, Node root, int dice, int spareFaces, boolean bound) {
        this.typed = typed;
        this.comment = comment;
        this.root = root;
        this.dice = dice;
        this.spareFaces = spareFaces;
        this.bound = bound;
    }

    /** Reads notation. Any text at all gives an expression, or a refusal with a {@link NotationReason}. */
    public static Either<Refusal, DiceExpression> parse(String text) {
        return Parser.parse(requireNonNull(text, "text"));
    }

    /** The names that have no value yet, without the {@code @}. Their case matters. */
    public SortedSet<String> names() {
        if (!root.is(Node.OPEN)) {
            return TreeSet.empty();
        }
        List<String> asked = new ArrayList<>();
        // Binding no values asks for every name, and cannot break a limit that this expression keeps.
        root.bound(new Binding(typed, dice, name -> {
            asked.add(name);
            return null;
        }));
        return TreeSet.ofAll(asked);
    }

    /**
     * This expression with values for some or all of its names. Names that it lacks are ignored. It is refused if the
     * values break a limit, as a negative number of dice or a divisor of 0 does.
     */
    public Either<Refusal, DiceExpression> bind(Map<String, Integer> values) {
        return bound(requireNonNull(values, "values")::get);
    }

    /** This expression with a value for one name. See {@link #bind(Map)}. */
    public Either<Refusal, DiceExpression> bind(String name, int value) {
        requireNonNull(name, "name");
        return bound(asked -> asked.equals(name) ? value : null);
    }

    private Either<Refusal, DiceExpression> bound(Function<String, @Nullable Integer> values) {
        if (!root.is(Node.OPEN)) {
            return Either.right(this);
        }
        try {
            Binding binding = new Binding(typed, dice, values);
            Node filled = root.bound(binding);
            return Either.right(new DiceExpression(typed, comment, filled, binding.dice, spareFaces, true));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    /** The text after a {@code #}, as typed and not escaped. */
    public Option<String> comment() {
        return Option.when(!comment.isEmpty(), comment);
    }

    /** The least total that can be rolled. While a name has no value, it is the least int. */
    public int min() {
        return root.is(Node.OPEN) ? Integer.MIN_VALUE : (int) root.min;
    }

    /** The greatest total that can be rolled. While a name has no value, it is the greatest int. */
    public int max() {
        return root.is(Node.OPEN) ? Integer.MAX_VALUE : (int) root.max;
    }

    /**
     * Rolls the terms from left to right, a die at a time, each with its explosions and rerolls before the next. It is
     * refused only if a name has no value, or if scripted dice run out or show a face that the die lacks.
     */
    public Either<Refusal, ExpressionRoll> roll(Dice dice) {
        requireNonNull(dice, "dice");
        if (root.is(Node.OPEN)) {
            return Either.left(unbound());
        }
        Tray tray = new Tray(this, dice, this.dice + spareFaces);
        try {
            return Either.right(tray.finish(root.roll(tray)));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    /**
     * The exact odds of each total, or a refusal if a name has no value or they would take more than about a second or
     * 100 MB.
     */
    public Either<Refusal, IntDistribution> odds() {
        return odds(WorkLimit.DEFAULT);
    }

    /** The exact odds of each total, under another work limit. */
    public Either<Refusal, IntDistribution> odds(WorkLimit limit) {
        if (root.is(Node.OPEN)) {
            return Either.left(unbound());
        }
        return Stop.within(limit.units(), meter -> root.odds(meter).finish(meter, IntDistribution::of));
    }

    private Refusal unbound() {
        return NotationReason.UNBOUND_NAME.refuse(names().head());
    }

    Node root() {
        return root;
    }

    String writtenComment() {
        return comment.isEmpty() ? "" : " # " + comment;
    }

    private String standard() {
        String known = standard;
        if (known == null) {
            known = root + writtenComment();
            standard = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiceExpression that && standard().equals(that.standard());
    }

    @Override
    public int hashCode() {
        return standard().hashCode();
    }

    /**
     * Notation that parses back to an equal expression, unless names were bound and its standard spelling is past the
     * limits on text. Its labels and comment are not escaped.
     */
    @Override
    public String toString() {
        // The standard spelling can be longer than what was typed.
        return standard().length() <= MAX_LENGTH || bound ? standard() : typed;
    }
}
