package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Readiness;
import dev.spellwright.fudge.internal.TaskRolls;
import io.vavr.control.Either;

/**
 * Begins or carries on memorizing a spell, at one roll a day (F9 to F11). It costs nothing. Running out of turns is a
 * failure that keeps the progress. A spell whose device is lost can be memorized again on another.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param device the kind of object that it will hang on, such as "pebble"
 * @param modifier the host's modifier to each roll, from -1,000 to 1,000
 * @param pace whether to roll one day or all
 * @param turns the most days to spend when memorizing to the end, from 1 to 100,000
 */
public record Memorize(String caster, String spell, String device, int modifier, Pace pace, int turns)
        implements FudgeAction<Result> {
    /** Checks the ranges. */
    public Memorize {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(pace, "pace");
        Require.name("device", device);
        Limits.modifier(modifier);
        Limits.turns(turns);
    }

    /** Memorizes to the end, for up to 100 days. */
    public static Memorize of(String caster, String spell, String device) {
        return new Memorize(caster, spell, device, 0, Pace.TO_THE_END, Limits.USUAL_TURNS);
    }

    /** This action for one day only. */
    public Memorize oneTurn() {
        return new Memorize(caster, spell, device, modifier, Pace.ONE_TURN, turns);
    }

    /** This action, run to the end with another limit on days. */
    public Memorize withTurns(int turns) {
        return new Memorize(caster, spell, device, modifier, Pace.TO_THE_END, turns);
    }

    /** This action with a modifier of the host's. */
    public Memorize withModifier(int modifier) {
        return new Memorize(caster, spell, device, modifier, pace, turns);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Readiness.toCast(scene, caster)
                .flatMap(student -> Casters.findSpell(student, student.spells(), spell)
                        .flatMap(known -> check(rules, scene, student, known)));
    }

    private Either<Refusal, Plan<FudgeScene, Result>> check(
            Fudge rules, FudgeScene scene, FudgeCaster student, FudgeSpell known) {
        int points = student.memorizing().map(Memorizing::points).getOrElse(0);
        return TaskRolls.check(rules, Task.MEMORIZING, student, known, modifier, points)
                .flatMap(rolls -> MemoryLimits.refusal(rules, student, known, device)
                        .toEither(rolls)
                        .swap())
                .map(rolls -> roller -> run(scene, student, known, rolls, roller));
    }

    private Change<FudgeScene, Result> run(
            FudgeScene scene, FudgeCaster student, FudgeSpell known, TaskRolls rolls, Roller roller) {
        Repeated<Integer> end = rolls.run(roller, pace, turns);
        Outcome outcome = rolls.outcome(end, pace);
        Result.Builder result = Result.builder().time(Time.ofDays(end.passes()));
        FudgeCaster after;
        if (outcome == Outcome.SUCCESS) {
            after = Devices.holding(student.withoutMemorizing(), MemorizedSpell.of(known.name(), device));
            result.event(new FudgeEvent.Memorized(student.name(), known.name(), device));
        } else {
            after = student.withMemorizing(new Memorizing(known.name(), device, end.state()));
            result.event(new FudgeEvent.TaskProgressed(
                    student.name(), Task.MEMORIZING, known.name(), end.state(), known.power()));
        }
        return new Change<>(scene.withCaster(after), result.build(outcome));
    }

    @Override
    public String describe() {
        return caster + " memorizes " + spell + " with the " + device;
    }
}
