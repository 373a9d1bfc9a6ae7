package dev.spellwright.fudge.duel;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import io.vavr.control.Either;

/**
 * Proposes a Power Projection and rolls nothing, so that the rival can {@link Decline} it or play it as a
 * {@link PowerProjection} (F17). It is free, and ends {@link Outcome#UNDER_WAY}.
 *
 * @param challenger the challenger's name
 * @param rival the other contestant's name
 * @param powerPerRound what each would pay for a round, from 1 to 1,000,000
 */
public record Challenge(String challenger, String rival, int powerPerRound) implements FudgeAction<Result> {
    /** Checks the range. */
    public Challenge {
        Contestants.checkTerms(challenger, rival, powerPerRound);
    }

    /** Challenges a rival. */
    public static Challenge of(String challenger, String rival, int powerPerRound) {
        return new Challenge(challenger, rival, powerPerRound);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Contestants.check(scene, challenger, rival, powerPerRound).flatMap(pair -> {
            Contest contest = pair.contest();
            if (scene.contests().contains(contest)) {
                return Either.left(Contestants.busy(contest));
            }
            Result result = Result.builder()
                    .event(new FudgeEvent.Challenged(contest.challenger(), contest.rival(), powerPerRound))
                    .build(Outcome.UNDER_WAY);
            return Either.right(Plan.certain(
                    scene.withCaster(pair.challenger())
                            .withContests(scene.contests().append(contest)),
                    result));
        });
    }

    @Override
    public String describe() {
        return challenger + " challenges " + rival + " at " + powerPerRound + " power a round";
    }
}
