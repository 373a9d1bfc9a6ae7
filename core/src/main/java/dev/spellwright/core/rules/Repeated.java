package dev.spellwright.core.rules;

/**
 * The end of a loop.
 *
 * @param state the last state
 * @param passes how many passes ran
 * @param <T> the loop's state
 */
public record Repeated<T>(T state, int passes) {}
