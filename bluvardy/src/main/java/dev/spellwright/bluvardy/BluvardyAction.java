package dev.spellwright.bluvardy;

import dev.spellwright.core.Action;
import dev.spellwright.core.Result;

/**
 * Everything that can be done at a Bluvardy table.
 *
 * @param <R> the action's result
 */
public sealed interface BluvardyAction<R extends Result> extends Action<BluvardyScene, R>
        permits BluvardyCast, Restore, NewSession, Join, Leave, Edit {}
