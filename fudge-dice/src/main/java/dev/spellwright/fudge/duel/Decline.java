package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Turns down a {@link Challenge} before any roll, at no cost to either (F17).
 *
 * @param rival the name of the caster who was challenged
 */
public record Decline(String rival) implements FudgeAction<Result> {
    /** Rejects null. */
    public Decline {
        requireNonNull(rival, "rival");
    }

    /** Declines the challenge made to a caster. */
    public static Decline of(String rival) {
        return new Decline(rival);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.find(scene.casters(), rival).flatMap(found -> {
            Option<Contest> contest = scene.contestOf(rival)
                    .filter(open -> scene.casters().indexOf(open.rival())
                            == scene.casters().indexOf(rival));
            if (contest.isEmpty()) {
                return Either.left(FudgeReason.NOT_CHALLENGED.refuse(found.name()));
            }
            if (contest.get().begun()) {
                return Either.left(FudgeReason.CONTEST_BEGUN.refuse(found.name()));
            }
            return Plans.done(
                    scene.withContests(scene.contests().remove(contest.get())),
                    new FudgeEvent.Declined(contest.get().challenger(), found.name()));
        });
    }

    @Override
    public String describe() {
        return rival + " declines the challenge";
    }
}
