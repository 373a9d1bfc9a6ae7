package dev.spellwright.fudge;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F9, F10: memorizing and forgetting. The limits hold on every day of the task, and never for a spell once held. */
final class MemoryRule {
    private MemoryRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> memorize(Fudge rules, FudgeScene scene, Memorize memorize) {
        return ReadinessRule.toCast(scene, memorize.caster())
                .flatMap(caster -> Casters.findSpell(caster, caster.spells(), memorize.spell())
                        .flatMap(spell -> check(rules, caster, spell, memorize)))
                .map(task -> task.explaining(roller -> study(scene, task, memorize, roller)));
    }

    private static Either<Refusal, TaskRule> check(
            Fudge rules, FudgeCaster caster, FudgeSpell spell, Memorize memorize) {
        int points = caster.memorizing().map(Memorizing::points).getOrElse(0);
        return TaskRule.check(rules, Task.MEMORIZING, caster, spell, memorize.modifier(), Adjustments.NONE, points)
                .flatMap(task -> otherTask(caster, spell, memorize.device())
                        .orElse(() -> noRoom(caster, spell))
                        .orElse(() -> beyondThem(rules, caster, spell))
                        .orElse(() -> DeviceRule.inUse(caster, spell, memorize.device()))
                        .toEither(task)
                        .swap());
    }

    private static Option<Refusal> otherTask(FudgeCaster caster, FudgeSpell spell, String device) {
        return caster.memorizing()
                .filter(task -> !caster.isNamed(spell, task.spell()) || !DeviceRule.same(task.device(), device))
                .map(task -> FudgeReason.BUSY_MEMORIZING.refuse(caster.name(), task.spell(), task.device()));
    }

    private static Option<Refusal> noRoom(FudgeCaster caster, FudgeSpell spell) {
        if (caster.remembers(spell.name())) {
            return Option.some(FudgeReason.ALREADY_MEMORIZED.refuse(caster.name(), spell.name()));
        }
        int held = caster.memorized().size();
        // A spell whose device is lost has kept its place.
        if (caster.memorized().contains(spell.name()) || held < caster.memoryCapacity()) {
            return Option.none();
        }
        return Option.some(
                caster.memoryCapacity() == 0
                        ? FudgeReason.NO_MEMORY.refuse(caster.name())
                        : FudgeReason.MEMORY_FULL.refuse(caster.name(), caster.memoryCapacity(), held));
    }

    private static Option<Refusal> beyondThem(Fudge rules, FudgeCaster caster, FudgeSpell spell) {
        if (spell.complexity().value() > caster.skill().get().value() + AffinityRule.bonus(rules, caster, spell)) {
            return Option.some(FudgeReason.TOO_COMPLEX.refuse(spell.name(), caster.name(), spell.complexity()));
        }
        int limit = rules.memoryLimit() == MemoryLimit.MAX_POWER
                ? caster.maxPower()
                : caster.willpower().value();
        return Option.when(
                spell.power() > limit,
                () -> FudgeReason.TOO_POWERFUL.refuse(spell.name(), spell.power(), caster.name(), limit));
    }

    private static Change<FudgeScene, Result> study(FudgeScene scene, TaskRule task, Memorize memorize, Roller roller) {
        Repeated<Integer> end = task.roll(roller, memorize.pace(), memorize.turns());
        Result.Builder result = Result.builder().time(Time.ofDays(end.passes()));
        FudgeCaster caster = task.caster();
        String spell = task.spell().name();
        if (task.isDone(end.state())) {
            result.event(new FudgeEvent.Memorized(caster.name(), spell, memorize.device()));
            caster = DeviceRule.holding(
                    caster.withMemorizing(Option.none()), MemorizedSpell.of(spell, memorize.device()));
        } else {
            result.event(task.progress(Task.MEMORIZING, end.state()));
            caster = caster.withMemorizing(Option.some(new Memorizing(spell, memorize.device(), end.state())));
        }
        return new Change<>(scene.withCaster(caster), result.build(task.outcome(end.state(), memorize.pace())));
    }

    static Either<Refusal, Plan<FudgeScene, Result>> forget(Fudge rules, FudgeScene scene, Forget forget) {
        String spell = forget.spell();
        Result.Builder result = Result.builder();
        return ReadinessRule.toAct(scene, forget.caster())
                .filterOrElse(
                        it -> it.memorized().contains(spell),
                        it -> FudgeReason.NOT_MEMORIZED.refuse(
                                it.name(), spell, it.memorized().summary()))
                .flatMap(caster ->
                        Plan.done(scene.withCaster(wipe(caster, caster.spells().get(spell), result)), result));
    }

    static FudgeCaster wipe(FudgeCaster caster, FudgeSpell spell, Result.Builder result) {
        result.event(new FudgeEvent.Forgotten(caster.name(), spell.name()));
        return caster.withoutMemorized(spell.name());
    }
}
