package dev.spellwright.core;

/**
 * Something to do in a game, as a value, described in a phrase such as "Ysolde casts Witchlight". Each system has a
 * sealed set of them.
 *
 * @param <S> the scene that it acts on
 * @param <R> its result
 */
public interface Action<S extends Scene, R extends Result> extends Described {
    /** An action that plays in any scene, such as {@link Drain} or a {@link HostAction}, as one for a given kind. */
    @SuppressWarnings("unchecked") // An action holds no scene.
    static <S extends Scene, R extends Result> Action<S, R> narrow(Action<? super S, R> action) {
        return (Action<S, R>) action;
    }
}
