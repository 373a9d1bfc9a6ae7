package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.Task;

/**
 * Gives up a task and its progress, or a crafted spell (F5, F9). It costs nothing and takes no time.
 *
 * @param caster the caster's name
 * @param task which of their tasks
 */
public record Abandon(String caster, Task task) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public Abandon {
        requireNonNull(caster, "caster");
        requireNonNull(task, "task");
    }

    /** Gives up the spell that is crafted or being crafted. */
    public static Abandon crafting(String caster) {
        return new Abandon(caster, Task.CRAFTING);
    }

    /** Gives up the spell that is being memorized. */
    public static Abandon memorizing(String caster) {
        return new Abandon(caster, Task.MEMORIZING);
    }

    @Override
    public String describe() {
        return caster + " abandons " + task.summary();
    }
}
