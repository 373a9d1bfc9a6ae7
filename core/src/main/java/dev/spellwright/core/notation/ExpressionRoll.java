package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression as it fell. It holds the next dice, so show players its total, terms or summary. */
public final class ExpressionRoll {
    private final DiceExpression expression;
    /** In the order drawn, with room to spare after the first {@code size}. */
    private final int[] faces;

    private final int size;
    private final int total;
    private final Dice dice;

    ExpressionRoll(DiceExpression expression, int[] faces, int size, int total, Dice dice) {
        this.expression = expression;
        this.faces = faces;
        this.size = size;
        this.total = total;
        this.dice = dice;
    }

    /** What was rolled. */
    public DiceExpression expression() {
        return expression;
    }

    /** The value of the whole expression. */
    public int total() {
        return total;
    }

    /** The dice after this roll, to make the next one with. */
    public Dice dice() {
        return dice;
    }

    /** Every face in the order drawn. As {@link Dice#scripted(Iterable) a script}, they give this roll again. */
    @SuppressWarnings("unchecked") // The array holds only Integers.
    public Seq<Integer> faces() {
        // Vavr's way from an int[] goes through an iterator and a list, at several times the cost of a roll.
        if (size == 1) {
            return Array.of(faces[0]);
        }
        Object[] boxed = new Object[size];
        for (int i = 0; i < boxed.length; i++) {
            boxed[i] = faces[i];
        }
        return (Seq<Integer>) (Seq<?>) Array.of(boxed);
    }

    /**
     * Each term of dice in the order rolled, with its faces and what became of them. Joined, their faces are {@link
     * #faces()}. Dice that decide the number or the sides of other dice come before those.
     */
    public Seq<TermRoll> terms() {
        return Reading.of(this).terms();
    }

    /**
     * One line of under 200 characters, such as "4d6kh3 (5, 1 dropped, 6, 3) + 2 = 16", with control characters escaped.
     * A large roll shows fewer of its faces. The wording may change between releases.
     */
    public String summary() {
        return ChatLine.of(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExpressionRoll that
                && expression.equals(that.expression)
                && faces().equals(that.faces())
                && dice.equals(that.dice);
    }

    /** Leaves out the dice, since a hash of their state would give some of it away. */
    @Override
    public int hashCode() {
        return Objects.hash(expression, faces());
    }

    @Override
    public String toString() {
        return summary();
    }
}
