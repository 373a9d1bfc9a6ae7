package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Readiness;
import io.vavr.control.Either;

/** Two casters who are fit for a Power Projection, and the contest between them, which may be new. */
record Contestants(FudgeCaster challenger, FudgeCaster rival, Contest contest) {
    static void checkTerms(String challenger, String rival, int powerPerRound) {
        requireNonNull(challenger, "challenger");
        requireNonNull(rival, "rival");
        Require.range("powerPerRound", powerPerRound, 1, Limits.POWER);
    }

    static Either<Refusal, Contestants> check(FudgeScene scene, String challenger, String rival, int powerPerRound) {
        return ready(scene, challenger)
                .flatMap(first -> ready(scene, rival).flatMap(second -> pair(scene, first, second, powerPerRound)));
    }

    /** Once a contest has begun, lost casting is a way to lose it, or it could never be finished. */
    private static Either<Refusal, FudgeCaster> ready(FudgeScene scene, String name) {
        return scene.contestOf(name).exists(Contest::begun)
                ? Readiness.toAct(scene, name)
                : Readiness.toCast(scene, name);
    }

    private static Either<Refusal, Contestants> pair(
            FudgeScene scene, FudgeCaster challenger, FudgeCaster rival, int powerPerRound) {
        if (challenger.name().equals(rival.name())) {
            return Either.left(FudgeReason.OWN_RIVAL.refuse(challenger.name()));
        }
        Contest contest = scene.contestOf(challenger.name())
                .orElse(() -> scene.contestOf(rival.name()))
                .getOrElse(() -> new Contest(challenger.name(), rival.name(), powerPerRound, 0, 0, false));
        if (!scene.casters().get(contest.challenger()).name().equals(challenger.name())
                || !scene.casters().get(contest.rival()).name().equals(rival.name())
                || contest.powerPerRound() != powerPerRound) {
            return Either.left(busy(contest));
        }
        Contestants pair = new Contestants(challenger, rival, contest);
        // Only the first round must be affordable. Later, running short is a way to lose.
        return contest.begun()
                ? Either.right(pair)
                : Readiness.toPay(challenger, powerPerRound)
                        .flatMap(paid -> Readiness.toPay(rival, powerPerRound))
                        .map(paid -> pair);
    }

    static Refusal busy(Contest contest) {
        return FudgeReason.IN_A_CONTEST.refuse(contest.challenger(), contest.rival(), contest.powerPerRound());
    }
}
