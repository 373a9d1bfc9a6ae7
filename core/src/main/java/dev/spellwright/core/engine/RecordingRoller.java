package dev.spellwright.core.engine;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.ExpressionRoll;
import dev.spellwright.core.notation.TermRoll;
import dev.spellwright.core.rolling.Cursor;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Arrays;
import java.util.function.Function;

/** The roller of real play: it draws faces and remembers them. */
public final class RecordingRoller implements Roller {
    private Cursor cursor;
    private List<Roll> newestFirst = List.empty();

    private final boolean remembers;

    private RecordingRoller(Dice dice, boolean remembers) {
        this.cursor = new Cursor(dice);
        this.remembers = remembers;
    }

    /** Runs a rule, or gives the refusal that stopped it, such as scripted dice running out. */
    public static <T> Either<Refusal, T> remembering(Dice dice, Function<RecordingRoller, T> rule) {
        return new RecordingRoller(dice, true).run(rule);
    }

    /** The same for a trial, whose rolls nobody reads. */
    public static <T> Either<Refusal, T> forgetting(Dice dice, Function<Roller, T> rule) {
        return new RecordingRoller(dice, false).run(rule);
    }

    private <T> Either<Refusal, T> run(Function<? super RecordingRoller, T> rule) {
        try {
            return Either.right(rule.apply(this));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        Roll roll = Roll.of(who, why, pool, rolled -> {
            int face = cursor.roll(pool.die());
            if (face == Cursor.NO_FACE) {
                throw new Stop(cursor.refusal(pool.die(), pool.count(), rolled, who + "'s " + why));
            }
            return face;
        });
        newestFirst = remembers ? newestFirst.prepend(roll) : newestFirst;
        return roll.total();
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        ExpressionRoll fallen = dice.roll(cursor.dice()).getOrElseThrow(Stop::new);
        cursor = new Cursor(fallen.dice());
        for (TermRoll term : remembers ? fallen.terms() : List.<TermRoll>empty()) {
            int[] faces = new int[term.faces().size()];
            Arrays.setAll(faces, i -> term.faces().get(i).shown());
            newestFirst = newestFirst.prepend(Roll.of(who, why, term.die(), faces, term.total()));
        }
        return fallen.total();
    }

    public Dice dice() {
        return cursor.dice();
    }

    public Seq<Roll> rolls() {
        return newestFirst.reverse();
    }
}
