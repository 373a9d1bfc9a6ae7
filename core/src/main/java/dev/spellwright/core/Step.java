package dev.spellwright.core;

import dev.spellwright.core.dice.Roll;
import io.vavr.collection.Seq;

/**
 * One action played. Carry on from its game; to undo, keep the game from before.
 *
 * @param result what came of the action
 * @param rolls every roll that it made, in order
 * @param game the game afterwards
 * @param <S> the system's scene
 * @param <R> the action's result
 */
public record Step<S extends Scene, R extends Result>(R result, Seq<Roll> rolls, Game<S> game) {}
