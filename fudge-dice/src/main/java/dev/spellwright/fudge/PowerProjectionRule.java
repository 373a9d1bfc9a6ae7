package dev.spellwright.fudge;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.PowerProjection;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F17: the rounds of a Power Projection, and who wins it. */
record PowerProjectionRule(FudgeScene scene, FudgeCaster challenger, FudgeCaster rival, Contest contest, Pace pace)
        implements Plan<FudgeScene, Result> {
    private static final String WHY = "power projection";

    /** The rounds are counted here because they decide the cost. */
    private record Score(int challenger, int rival, int rounds) {
        boolean isWon() {
            return Math.max(challenger, rival) >= Contest.WINNING_SCORE;
        }
    }

    static Either<Refusal, Plan<FudgeScene, Result>> project(Fudge rules, FudgeScene scene, PowerProjection action) {
        return ChallengeRule.check(scene, Challenge.of(action.challenger(), action.rival(), action.powerPerRound()))
                .map(pair ->
                        new PowerProjectionRule(scene, pair.challenger(), pair.rival(), pair.contest(), action.pace()));
    }

    @Override
    public Change<FudgeScene, Result> run(Roller roller) {
        int affordable = Math.min(roundsPaidBy(challenger), roundsPaidBy(rival));
        int limit = pace == Pace.ONE_TURN ? Math.min(1, affordable) : affordable;
        Score start = new Score(contest.challengerScore(), contest.rivalScore(), 0);
        Score end = roller.repeat(start, limit, Score::isWon, this::round);
        int paid = end.rounds * contest.powerPerRound();
        Result.Builder result = Result.builder()
                .time(Time.ofRounds(end.rounds))
                .cost(Cost.of(challenger.name(), Resource.POWER, paid, WHY)
                        .plus(rival.name(), Resource.POWER, paid, WHY))
                .event(new FudgeEvent.ContestScored(challenger.name(), rival.name(), end.challenger, end.rival));
        Outcome outcome = outcome(end);
        FudgeScene after = scene.withCaster(challenger.withPower(challenger.power() - paid))
                .withCaster(rival.withPower(rival.power() - paid))
                .withoutContest(contest);
        if (outcome == Outcome.UNDER_WAY) {
            after = after.withContest(new Contest(
                    challenger.name(), rival.name(), contest.powerPerRound(), end.challenger, end.rival, true));
        } else {
            Option<String> winner =
                    Option.when(outcome != Outcome.DRAW, outcome == Outcome.SUCCESS ? challenger.name() : rival.name());
            result.event(new FudgeEvent.ContestEnded(challenger.name(), rival.name(), winner));
        }
        return new Change<>(after, result.build(outcome));
    }

    private Score round(Score score, Roller roller) {
        int lead = degree(challenger, roller) - degree(rival, roller);
        return new Score(score.challenger + Math.max(lead, 0), score.rival + Math.max(-lead, 0), score.rounds + 1);
    }

    private static int degree(FudgeCaster caster, Roller roller) {
        return caster.magic().get().value() + roller.roll(caster.name(), WHY, CheckRule.FOUR_DICE);
    }

    private Outcome outcome(Score score) {
        if (score.isWon()) {
            return byScore(score);
        }
        boolean challengerCanPay = roundsPaidBy(challenger) > score.rounds;
        boolean rivalCanPay = roundsPaidBy(rival) > score.rounds;
        if (challengerCanPay) {
            return rivalCanPay ? Outcome.UNDER_WAY : Outcome.SUCCESS;
        }
        return rivalCanPay ? Outcome.FAILURE : byScore(score);
    }

    private static Outcome byScore(Score score) {
        if (score.challenger == score.rival) {
            return Outcome.DRAW;
        }
        return score.challenger > score.rival ? Outcome.SUCCESS : Outcome.FAILURE;
    }

    private int roundsPaidBy(FudgeCaster caster) {
        boolean lostCasting = caster.castingLostForGood() || caster.daysWithoutCasting() > 0;
        return lostCasting ? 0 : caster.power() / contest.powerPerRound();
    }
}
