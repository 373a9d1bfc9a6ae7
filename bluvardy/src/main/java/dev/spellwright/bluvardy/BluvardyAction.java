package dev.spellwright.bluvardy;

import dev.spellwright.core.Action;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Everything that can be done at a Bluvardy table.
 *
 * @param <R> the action's result
 */
public sealed interface BluvardyAction<R extends Result> extends Action<BluvardyScene, R>
        permits BluvardyCast, Restore, NewSession, Join, Leave, Edit {
    /** Refuses this action or plans it. Hosts call {@code Game.play} instead. */
    Either<Refusal, Plan<BluvardyScene, R>> check(Bluvardy rules, BluvardyScene scene);
}
