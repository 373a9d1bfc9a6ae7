package dev.spellwright.fudge;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Check;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;

/**
 * F5, F9: the rolls of a task, for crafting and memorizing alike. Their whole state is the points, capped at those
 * needed, which keeps exact odds small.
 */
record TaskRule(FudgeCaster caster, FudgeSpell spell, CheckRule skill, int start) {
    /** Either task needs the realm skill (F4), and under Spell Lists a slot (F19). */
    static Either<Refusal, TaskRule> check(
            Fudge rules, Task task, FudgeCaster caster, FudgeSpell spell, int modifier, Adjustments named, int start) {
        return caster.skill()
                .toEither(() -> FudgeReason.NO_REALM_SKILL.refuse(
                        caster.name(), caster.realm().name().toLowerCase(Locale.ROOT)))
                .flatMap(skill -> SpellListRule.inASlot(rules, caster, spell).map(slotted -> skill))
                .map(skill -> CheckRule.of(caster.name(), task.summary(), "skill", skill)
                        .plus("affinity", AffinityRule.bonus(rules, caster, spell))
                        .plus("modifier", modifier)
                        .plus(named))
                .map(skill -> new TaskRule(caster, spell, skill, start));
    }

    /** A plan that tells previews what each turn rolls, and what that must beat to gain. */
    <R extends Result> Plan<FudgeScene, R> explaining(Plan<FudgeScene, R> plan) {
        Option<Integer> complexity = Option.some(spell.complexity().value());
        return plan.withTask(new Check.Terms(skill.who(), skill.why(), skill.modifiers(), Check.Goal.BEAT, complexity));
    }

    Repeated<Integer> roll(Roller roller, Pace pace, int turns) {
        return roller.repeatTimed(start, pace == Pace.ONE_TURN ? 1 : turns, this::isDone, this::turn);
    }

    private int turn(int before, Roller roller) {
        int edge = skill.bonus() - spell.complexity().value();
        int dice = roller.roll(skill.who(), skill.why(), CheckRule.FOUR_DICE);
        int gain = dice == CheckRule.NATURAL_WORST ? Math.min(edge + dice, 0) : edge + dice;
        int points = Math.max(before + gain, 0);
        if (dice == CheckRule.NATURAL_BEST && !isDone(points)) {
            points += Math.max(edge + roller.roll(skill.who(), "extra roll", CheckRule.FOUR_DICE), 0);
        }
        return Math.min(points, spell.power());
    }

    boolean isDone(int points) {
        return points >= spell.power();
    }

    Outcome outcome(int points, Pace pace) {
        if (isDone(points)) {
            return Outcome.SUCCESS;
        }
        return pace == Pace.ONE_TURN ? Outcome.UNDER_WAY : Outcome.FAILURE;
    }

    FudgeEvent progress(Task task, int points) {
        return new FudgeEvent.TaskProgressed(caster.name(), task, spell.name(), points, spell.power());
    }

    static Either<Refusal, Plan<FudgeScene, Result>> abandon(Fudge rules, FudgeScene scene, Abandon abandon) {
        Task task = abandon.task();
        Result.Builder result = Result.builder();
        return ReadinessRule.toAct(scene, abandon.caster())
                .filterOrElse(
                        it -> spellOf(it, task).isDefined(),
                        it -> FudgeReason.NO_TASK.refuse(it.name(), task.summary()))
                .flatMap(caster -> Plan.done(scene.withCaster(lose(caster, task, result)), result));
    }

    /** Takes a task away, and tells of it if there was one. */
    static FudgeCaster lose(FudgeCaster caster, Task task, Result.Builder result) {
        spellOf(caster, task).forEach(spell -> result.event(new FudgeEvent.TaskLost(caster.name(), task, spell)));
        return task == Task.CRAFTING ? caster.withCrafting(Option.none()) : caster.withMemorizing(Option.none());
    }

    private static Option<String> spellOf(FudgeCaster caster, Task task) {
        return task == Task.CRAFTING
                ? caster.crafting().map(Crafting::spell)
                : caster.memorizing().map(Memorizing::spell);
    }
}
