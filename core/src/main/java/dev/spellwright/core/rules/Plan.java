package dev.spellwright.core.rules;

import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;

/**
 * An action that has passed its checks and needs only dice. Exact odds run a plan once for each branch, so it may depend
 * only on what the roller gives, and may change nothing outside.
 *
 * @param <S> the system's scene
 * @param <R> the action's result
 */
@FunctionalInterface
public interface Plan<S extends Scene, R extends Result> {
    /** Carries out the action. */
    Change<S, R> run(Roller roller);

    /** The plan of an action that rolls nothing. */
    static <S extends Scene, R extends Result> Plan<S, R> certain(S scene, R result) {
        Change<S, R> change = new Change<>(scene, result);
        return roller -> change;
    }
}
