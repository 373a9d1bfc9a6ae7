package dev.spellwright.core.search;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Side;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.Strategy;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.simulation.Simulation;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One strategy for each side, playing a game to its end. A game that is still going after 10,000 moves, or in which a
 * strategy stops, is a draw.
 */
public final class Match {
    private static final int MAX_MOVES = 10_000;

    // Trials are reckoned to take this many moves, each with at least this much work.
    private static final int USUAL_MOVES = 25;
    private static final long WORK_OF_A_MOVE = 2_000;

    private static final long FEWEST_TRIALS = 100;
    private static final long MOST_TRIALS = 1_000_000;
    private static final int LIMITS_FOR_TRIALS = 5;

    private final Question<Fraction> question;
    private final long workOfAChoice;

    private Match(Question<Fraction> question, long workOfAChoice) {
        this.question = question;
        this.workOfAChoice = workOfAChoice;
    }

    /** A match from a position. A {@code Policy}, an {@link Opponent} and a {@link Solution} are all strategies. */
    public static <P, M> Match of(
            Playable<P, M> game, P start, Strategy<P, ? extends M> first, Strategy<P, ? extends M> second) {
        long work = first.work() / 2 + second.work() / 2;
        Strategy<P, M> mover = new Strategy<>() {
            @Override
            public Option<? extends M> next(P position, int step) {
                return (game.mover(position).contains(Side.FIRST) ? first : second).next(position, step);
            }

            @Override
            public long work() {
                return work;
            }
        };
        Function<P, Fraction> score = end -> game.mover(end).isEmpty() ? game.score(end) : Fraction.HALF;
        return new Match(Question.playing(game, start, mover, MAX_MOVES, score), work);
    }

    /** The first side's score as a question, for exact odds alone or a simulation of your own. */
    public Question<Fraction> question() {
        return question;
    }

    /** The chance of each end: exact if that fits the default work limit, or else from about five times that much simulation. */
    public Either<Refusal, MatchResult> play() {
        long trials = LIMITS_FOR_TRIALS * WorkLimit.DEFAULT.units() / USUAL_MOVES / (WORK_OF_A_MOVE + workOfAChoice);
        return play(WorkLimit.DEFAULT, 0, Math.max(FEWEST_TRIALS, Math.min(MOST_TRIALS, trials)));
    }

    /** The chance of each end: exact if that fits a work limit, or else from so many trials, at least 2, on a seed. */
    public Either<Refusal, MatchResult> play(WorkLimit limit, long seed, long trials) {
        if (trials < 2) {
            throw new InvalidValueException("trials", "must be 2 or more, but was " + trials);
        }
        Either<Refusal, MatchResult> exact = question.odds(limit).map(MatchResult.Exact::new);
        return exact.isLeft() && exact.getLeft().reason() == CoreReason.TOO_MUCH_WORK
                ? Simulation.of(question).run(seed, trials).map(MatchResult.Simulated::new)
                : exact;
    }
}
