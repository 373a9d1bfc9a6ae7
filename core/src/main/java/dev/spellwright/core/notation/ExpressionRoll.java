package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    public Seq<Integer> faces() {
        return Array.ofAll(Arrays.copyOf(faces, size));
    }

    /** Each term that has dice, from left to right, with its faces and what became of them. */
    public Seq<TermRoll> terms() {
        List<TermRoll> terms = new ArrayList<>();
        int[] read = {0};
        expression.root().forEachTerm(Option.none(), (term, label) -> {
            Seq<Face> fallen = Array.ofAll(term.read(faces, read[0]));
            read[0] += fallen.size();
            terms.add(new TermRoll(term.toString(), label, term.die, fallen));
        });
        return Array.ofAll(terms);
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
