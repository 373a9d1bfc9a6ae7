package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.internal.Losses;
import dev.spellwright.fudge.internal.Plans;
import dev.spellwright.fudge.internal.Readiness;
import io.vavr.control.Either;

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
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Readiness.toAct(scene, caster).flatMap(found -> {
            if ((task == Task.CRAFTING ? found.crafting() : found.memorizing()).isEmpty()) {
                return Either.left(FudgeReason.NO_TASK.refuse(found.name(), task.summary()));
            }
            Result.Builder result = Result.builder();
            FudgeCaster after =
                    task == Task.CRAFTING ? Losses.crafting(found, result) : Losses.memorizing(found, result);
            return Plans.done(scene.withCaster(after), result);
        });
    }

    @Override
    public String describe() {
        return caster + " abandons " + task.summary();
    }
}
