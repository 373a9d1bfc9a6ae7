package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Rest;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * Moves the clock for everyone (F3), which no other action does. Any time ends a stun. Days also lapse crafted spells
 * and contests, count as rest, and bring lost casting nearer.
 *
 * @param time how long, which must be more than no time
 */
public record PassTime(Time time) implements FudgeAction<Result> {
    /** Rejects no time at all. */
    public PassTime {
        if (requireNonNull(time, "time").equals(Time.NONE)) {
            throw new InvalidValueException("time", "must be at least a round or a day");
        }
    }

    /** Passes rounds, which never add up to days. */
    public static PassTime rounds(int rounds) {
        return new PassTime(Time.ofRounds(rounds));
    }

    /** Passes days. */
    public static PassTime days(int days) {
        return new PassTime(Time.ofDays(days));
    }

    /** Passes weeks of 7 days. */
    public static PassTime weeks(int weeks) {
        return days(Require.range("weeks", weeks, 1, Limits.DAYS / Rest.WEEK) * Rest.WEEK);
    }

    /** Passes months of 30 days. */
    public static PassTime months(int months) {
        return days(Require.range("months", months, 1, Limits.DAYS / Rest.MONTH) * Rest.MONTH);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Either.right(roller -> run(scene));
    }

    private Change<FudgeScene, Result> run(FudgeScene scene) {
        Result.Builder result = Result.builder().time(time).event(new FudgeEvent.TimePassed(time));
        FudgeScene after = scene;
        for (FudgeCaster caster : scene.casters()) {
            FudgeCaster later = Rest.pass(caster, time.days(), result);
            if (!later.equals(caster)) {
                after = after.withCaster(later);
            }
        }
        if (time.days() > 0) {
            scene.contests()
                    .forEach(open -> result.event(new FudgeEvent.ContestLapsed(open.challenger(), open.rival())));
            after = after.withContests(List.empty());
        }
        return new Change<>(after, result.build(Outcome.SUCCESS));
    }

    @Override
    public String describe() {
        return "Time passes: " + time.describe();
    }
}
