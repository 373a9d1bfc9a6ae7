package dev.spellwright.fudge.internal;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.crafting.Crafting;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Crafting that has passed its checks (F5, F7), whether it stands alone or leads into a release. */
public record CraftingTask(FudgeCaster caster, FudgeSpell spell, TaskRolls rolls) {
    public static Either<Refusal, CraftingTask> check(Fudge rules, FudgeCaster caster, FudgeSpell spell, int modifier) {
        Option<Crafting> begun = caster.crafting();
        if (begun.exists(task -> !caster.spells().get(task.spell()).equals(spell))) {
            return Either.left(
                    FudgeReason.BUSY_CRAFTING.refuse(caster.name(), begun.get().spell()));
        }
        if (caster.hasCrafted(spell.name())) {
            return Either.left(FudgeReason.ALREADY_CRAFTED.refuse(caster.name(), spell.name()));
        }
        int points = begun.map(Crafting::points).getOrElse(0);
        // The power must be there to begin and to release, but not in between.
        return TaskRolls.check(rules, Task.CRAFTING, caster, spell, modifier, points)
                .flatMap(rolls -> Readiness.toPay(caster, begun.isEmpty() ? spell.power() : 0)
                        .map(able -> new CraftingTask(able, spell, rolls)));
    }

    /** Leaves the points with the caster, and tells how far they got. */
    public FudgeCaster keep(Repeated<Integer> end, Result.Builder result) {
        result.time(Time.ofRounds(end.passes()))
                .event(new FudgeEvent.TaskProgressed(
                        caster.name(), Task.CRAFTING, spell.name(), end.state(), spell.power()));
        return caster.withCrafting(new Crafting(spell.name(), end.state()));
    }
}
