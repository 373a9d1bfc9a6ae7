package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.Pace;
import io.vavr.control.Either;

/**
 * Begins or carries on a contest of raw power that the rival has agreed to (F17). Each round both pay, and roll Magic,
 * the challenger first. The outcome is the challenger's: {@link Outcome#SUCCESS}, {@link Outcome#FAILURE} or
 * {@link Outcome#DRAW}, or {@link Outcome#UNDER_WAY} after a single round that decides nothing.
 *
 * @param challenger the challenger's name
 * @param rival the other contestant's name
 * @param powerPerRound what each pays for a round, from 1 to 1,000,000
 * @param pace whether to roll one round or all
 */
public record PowerProjection(String challenger, String rival, int powerPerRound, Pace pace)
        implements FudgeAction<Result> {
    /** Checks the range. */
    public PowerProjection {
        Contestants.checkTerms(challenger, rival, powerPerRound);
        requireNonNull(pace, "pace");
    }

    /** A contest played to its end. */
    public static PowerProjection of(String challenger, String rival, int powerPerRound) {
        return new PowerProjection(challenger, rival, powerPerRound, Pace.TO_THE_END);
    }

    /** The rest of a contest that is in the scene. */
    public static PowerProjection of(Contest contest) {
        return of(contest.challenger(), contest.rival(), contest.powerPerRound());
    }

    /** This action for one round only. */
    public PowerProjection oneTurn() {
        return new PowerProjection(challenger, rival, powerPerRound, Pace.ONE_TURN);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Contestants.check(scene, challenger, rival, powerPerRound)
                .map(pair -> new ProjectionRounds(scene, pair, pace));
    }

    @Override
    public String describe() {
        return "Power Projection: " + challenger + " against " + rival + ", at " + powerPerRound + " power a round";
    }
}
