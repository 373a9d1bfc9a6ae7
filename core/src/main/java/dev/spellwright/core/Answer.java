package dev.spellwright.core;

import io.vavr.control.Either;

/**
 * A value or its refusal, for callers to whom {@code Either} is awkward. Kotlin can take it apart with {@code when}, and
 * knows that no part of it is null.
 *
 * @param <T> the value
 */
public sealed interface Answer<T> {
    /** The answer that any call of the library gave. */
    static <T> Answer<T> of(Either<Refusal, ? extends T> either) {
        return either.isRight() ? new Accepted<>(either.get()) : new Refused<>(either.getLeft());
    }

    /** The value, or a {@link RefusedException}. */
    T orThrow();

    /**
     * What was asked for.
     *
     * @param value the value
     * @param <T> its type
     */
    record Accepted<T>(T value) implements Answer<T> {
        @Override
        public T orThrow() {
            return value;
        }
    }

    /**
     * Why it was not given.
     *
     * @param refusal the refusal
     * @param <T> the type of what was asked for
     */
    record Refused<T>(Refusal refusal) implements Answer<T> {
        @Override
        public T orThrow() {
            throw refusal.toException();
        }
    }
}
