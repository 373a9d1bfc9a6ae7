package dev.spellwright.core.odds;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.engine.Explorer;
import dev.spellwright.core.engine.RecordingRoller;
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
    private static final long WORK_OF_A_RUN = 150;

    private final Function<Roller, T> rule;
    private final Function<Meter, Weights<T>> exactly;

    private Question(Function<Roller, T> rule, Function<Meter, Weights<T>> exactly) {
        this.rule = rule;
        this.exactly = exactly;
    }

    /** Asks what a rule gives. It may depend only on its roller, and may change nothing outside. */
    public static <T> Question<T> of(Function<Roller, T> rule) {
        requireNonNull(rule, "rule");
        return new Question<>(rule, meter -> new Explorer().weigh(meter, WORK_OF_A_RUN, rule));
    }

    /** Asks about where a strategy leads in any game: when it stops, the game is over, or it has made so many moves. */
    public static <P, M, T> Question<T> playing(
            Playable<P, M> game,
            P start,
            Strategy<P, ? extends M> strategy,
            int horizon,
            Function<? super P, ? extends T> answer) {
        Walk<P, M, T> walk = new Walk<>(game, start, strategy, horizon, answer);
        return new Question<>(walk::once, walk::everyWay);
    }

    /** This question, with its exact odds found as those of an equal one are. */
    Question<T> withOddsOf(Question<T> same) {
        return new Question<>(rule, same.exactly);
    }

    /** The exact odds of each answer, or a refusal if they are too much work. */
    public Either<Refusal, Distribution<T>> odds() {
        return odds(WorkLimit.DEFAULT);
    }

    /** The exact odds of each answer, under another work limit. */
    public Either<Refusal, Distribution<T>> odds(WorkLimit limit) {
        return Stop.within(limit.units(), exactly).map(Distribution::new);
    }

    /** The answer on one set of dice. */
    public Either<Refusal, T> trial(Dice dice) {
        return RecordingRoller.forgetting(dice, rule);
    }
}
