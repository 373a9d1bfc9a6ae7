package dev.spellwright.fudge.internal;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.Task;

/** What a caster can lose, each with the event that tells it. */
public final class Losses {
    private Losses() {}

    /** F3: a stun takes the crafting with it, but not the memorizing. */
    static FudgeCaster stun(FudgeCaster caster, Result.Builder result) {
        result.event(new FudgeEvent.Stunned(caster.name()));
        return crafting(caster, result).withStunned(true);
    }

    public static FudgeCaster crafting(FudgeCaster caster, Result.Builder result) {
        caster.crafting()
                .forEach(task -> result.event(new FudgeEvent.TaskLost(caster.name(), Task.CRAFTING, task.spell())));
        return caster.withoutCrafting();
    }

    public static FudgeCaster memorizing(FudgeCaster caster, Result.Builder result) {
        caster.memorizing()
                .forEach(task -> result.event(new FudgeEvent.TaskLost(caster.name(), Task.MEMORIZING, task.spell())));
        return caster.withoutMemorizing();
    }
}
