package dev.spellwright.core.rules;

import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;

/**
 * One way that an action can go.
 *
 * @param scene the scene afterwards
 * @param result what came of the action
 * @param <S> the system's scene
 * @param <R> the action's result
 */
public record Change<S extends Scene, R extends Result>(S scene, R result) {}
