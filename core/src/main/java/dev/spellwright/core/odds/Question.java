package dev.spellwright.core.odds;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.rolling.RecordingRoller;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Roller;
import io.vavr.control.Either;
import java.util.function.Function;

/**
 * Something that the dice decide, to be answered exactly by {@link #odds()} or approximately by a simulation. A
 * {@link Study} makes questions about games.
 *
 * @param <T> the answers, which must have {@code equals} and {@code hashCode}
 */
public final class Question<T> {
    private static final long WORK_OF_A_RUN = 400;

    private final Function<Roller, T> rule;
    private final long workOfARun;

    Question(Function<Roller, T> rule, long workOfARun) {
        this.rule = rule;
        this.workOfARun = workOfARun;
    }

    /** Asks what a rule gives. It may depend only on its roller, and may change nothing outside. */
    public static <T> Question<T> of(Function<Roller, T> rule) {
        return new Question<>(requireNonNull(rule, "rule"), WORK_OF_A_RUN);
    }

    /** The exact odds of each answer, or a refusal if they are too much work. */
    public Either<Refusal, Distribution<T>> odds() {
        return odds(WorkLimit.DEFAULT);
    }

    /** The exact odds of each answer, under another work limit. */
    public Either<Refusal, Distribution<T>> odds(WorkLimit limit) {
        return Stop.within(limit.units(), meter -> BranchingRoller.explore(rule, meter, workOfARun));
    }

    /** The answer on one set of dice. */
    public Either<Refusal, T> trial(Dice dice) {
        try {
            return Either.right(rule.apply(new RecordingRoller(dice)));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }
}
