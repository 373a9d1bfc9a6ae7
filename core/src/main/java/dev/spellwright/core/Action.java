package dev.spellwright.core;

/**
 * Something to do in a game, as a value, described in a phrase such as "Ysolde casts Witchlight". Each system has a
 * sealed set of them.
 *
 * @param <S> the scene that it acts on
 * @param <R> its result
 */
public interface Action<S extends Scene, R extends Result> extends Described {}
