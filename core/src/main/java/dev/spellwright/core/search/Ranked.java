package dev.spellwright.core.search;

/**
 * A move with what it is worth.
 *
 * @param move the move
 * @param score the score that it leads to, for the side that makes it
 * @param <M> a move
 * @param <N> a score: a {@code Double} or a {@code Fraction}
 */
public record Ranked<M, N>(M move, N score) {}
