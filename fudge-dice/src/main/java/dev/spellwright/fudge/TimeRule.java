package dev.spellwright.fudge;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** F3, F5, F20, F21: what the passing of time ends and mends, a stun included. */
final class TimeRule {
    static final Time ONE_ROUND = Time.ofRounds(1);
    static final int WEEK = 7;
    static final int MONTH = 30;
    static final int MAX_DAYS = 1_000_000;

    private TimeRule() {}

    /** A stun takes the crafting with it, but not the memorizing. */
    static FudgeCaster stun(FudgeCaster caster, Result.Builder result) {
        result.event(new FudgeEvent.Stunned(caster.name()));
        return TaskRule.lose(caster, Task.CRAFTING, result).withStunned(true);
    }

    static Either<Refusal, Plan<FudgeScene, Result>> pass(Fudge rules, FudgeScene scene, PassTime pass) {
        return Either.right(roller -> {
            int days = pass.time().days();
            Result.Builder result = Result.builder().time(pass.time()).event(new FudgeEvent.TimePassed(pass.time()));
            FudgeScene after = scene;
            for (FudgeCaster caster : scene.casters()) {
                FudgeCaster later = later(caster, days, result);
                after = later.equals(caster) ? after : after.withCaster(later);
            }
            return new Change<>(days == 0 ? after : lapseContests(after, result), result.build(Outcome.SUCCESS));
        });
    }

    private static FudgeScene lapseContests(FudgeScene scene, Result.Builder result) {
        scene.contests().forEach(open -> result.event(new FudgeEvent.ContestLapsed(open.challenger(), open.rival())));
        return scene.withSeats(Roster.empty());
    }

    /** Passes so many days, or only rounds if they are 0. */
    private static FudgeCaster later(FudgeCaster caster, int days, Result.Builder result) {
        if (caster.stunned()) {
            result.event(new FudgeEvent.StunEnded(caster.name()));
        }
        FudgeCaster awake = caster.withStunned(false);
        return days == 0
                ? awake
                : casting(willpower(TaskRule.lose(awake, Task.CRAFTING, result), days, result), days, result);
    }

    private static FudgeCaster willpower(FudgeCaster caster, int days, Result.Builder result) {
        int owed = caster.willpowerToRegain();
        int rested = caster.daysRested() + days;
        if (rested < owed * WEEK) {
            return caster.withDaysRested(rested);
        }
        int ceiling = caster.castingLostForGood() ? Trait.POOR.value() : Trait.LIMIT;
        int regained = Math.min(owed, ceiling - caster.willpower().value());
        FudgeCaster after = caster.withWillpowerToRegain(0).withDaysRested(0);
        if (regained <= 0) {
            return after;
        }
        result.event(new FudgeEvent.WillpowerRegained(caster.name(), regained));
        return after.withWillpower(caster.willpower().plus(regained));
    }

    private static FudgeCaster casting(FudgeCaster caster, int days, Result.Builder result) {
        int left = Math.max(caster.daysWithoutCasting() - days, 0);
        if (left == 0 && caster.daysWithoutCasting() > 0 && !caster.castingLostForGood()) {
            result.event(new FudgeEvent.CastingRegained(caster.name()));
        }
        return caster.withDaysWithoutCasting(left);
    }
}
