package dev.spellwright.fudge;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Decline;
import io.vavr.control.Either;

/** F17: who may meet in a Power Projection, and how the rival declines one. */
final class ChallengeRule {
    /** Two casters who are fit for the contest between them, which may be new. */
    record Contestants(FudgeCaster challenger, FudgeCaster rival, Contest contest) {}

    private ChallengeRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> challenge(Fudge rules, FudgeScene scene, Challenge challenge) {
        return check(scene, challenge)
                .filterOrElse(pair -> scene.contestOf(challenge.challenger()).isEmpty(), pair -> busy(pair.contest))
                .map(pair -> Plan.certain(
                        scene.withCaster(pair.challenger).withContest(pair.contest),
                        Result.builder()
                                .event(new FudgeEvent.Challenged(
                                        pair.challenger.name(), pair.rival.name(), challenge.powerPerRound()))
                                .build(Outcome.UNDER_WAY)));
    }

    static Either<Refusal, Plan<FudgeScene, Result>> decline(Fudge rules, FudgeScene scene, Decline decline) {
        return Casters.find(scene.casters(), decline.rival())
                .flatMap(rival -> scene.contestOf(rival.name())
                        .filter(contest -> isNamed(scene, rival, contest.rival()))
                        .toEither(() -> FudgeReason.NOT_CHALLENGED.refuse(rival.name()))
                        .filterOrElse(
                                contest -> !contest.begun(), contest -> FudgeReason.CONTEST_BEGUN.refuse(rival.name()))
                        .flatMap(contest -> Plan.done(
                                scene.withoutContest(contest),
                                Result.builder().event(new FudgeEvent.Declined(contest.challenger(), rival.name())))));
    }

    static Either<Refusal, Contestants> check(FudgeScene scene, Challenge terms) {
        return ready(scene, terms.challenger())
                .flatMap(first -> ready(scene, terms.rival())
                        .flatMap(second -> pair(scene, first, second, terms.powerPerRound())))
                .flatMap(ChallengeRule::affordable);
    }

    /** Once a contest has begun, lost casting is a way to lose it, or it could never be finished. */
    private static Either<Refusal, FudgeCaster> ready(FudgeScene scene, String name) {
        return scene.contestOf(name).exists(Contest::begun)
                ? ReadinessRule.toUseMagic(scene, name)
                : ReadinessRule.toCast(scene, name);
    }

    private static Either<Refusal, Contestants> pair(
            FudgeScene scene, FudgeCaster challenger, FudgeCaster rival, int powerPerRound) {
        if (challenger.name().equals(rival.name())) {
            return Either.left(FudgeReason.OWN_RIVAL.refuse(challenger.name()));
        }
        Contest contest = scene.contestOf(challenger.name())
                .orElse(() -> scene.contestOf(rival.name()))
                .getOrElse(() -> new Contest(challenger.name(), rival.name(), powerPerRound, 0, 0, false));
        boolean sameTerms = isNamed(scene, challenger, contest.challenger())
                && isNamed(scene, rival, contest.rival())
                && contest.powerPerRound() == powerPerRound;
        return sameTerms ? Either.right(new Contestants(challenger, rival, contest)) : Either.left(busy(contest));
    }

    /** Only the first round must be affordable. Later, running short is a way to lose. */
    private static Either<Refusal, Contestants> affordable(Contestants pair) {
        int power = pair.contest.begun() ? 0 : pair.contest.powerPerRound();
        return ReadinessRule.toPay(pair.challenger, power)
                .flatMap(able -> ReadinessRule.toPay(pair.rival, power))
                .map(able -> pair);
    }

    private static boolean isNamed(FudgeScene scene, FudgeCaster caster, String name) {
        return scene.casters().get(name).name().equals(caster.name());
    }

    private static Refusal busy(Contest contest) {
        return FudgeReason.IN_A_CONTEST.refuse(contest.challenger(), contest.rival(), contest.powerPerRound());
    }
}
