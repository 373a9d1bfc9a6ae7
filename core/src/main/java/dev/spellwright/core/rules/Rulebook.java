package dev.spellwright.core.rules;

import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * A system's rule for each kind of action, so that actions can be plain data and every one passes the system's guards.
 *
 * @param <Y> the system
 * @param <S> its scene
 */
public final class Rulebook<Y extends MagicSystem<S>, S extends Scene> {
    /**
     * The rule for one kind of action.
     *
     * @param <Y> the system
     * @param <S> its scene
     * @param <A> the action
     * @param <R> its result
     */
    @FunctionalInterface
    public interface Rule<Y, S extends Scene, A, R extends Result> {
        /** Refuses the action or plans it. */
        Either<Refusal, Plan<S, R>> check(Y rules, S scene, A action);
    }

    private record Entry<Y, S extends Scene>(Class<?> type, Rule<Y, S, ?, ?> rule) {}

    private final List<Entry<Y, S>> entries;

    private Rulebook(List<Entry<Y, S>> entries) {
        this.entries = entries;
    }

    /** A book with no rules. */
    public static <Y extends MagicSystem<S>, S extends Scene> Rulebook<Y, S> empty() {
        return new Rulebook<>(List.empty());
    }

    /** This book with one more rule. Earlier ones are found sooner. */
    public <R extends Result, A extends Action<S, R>> Rulebook<Y, S> with(Class<A> type, Rule<Y, S, A, R> rule) {
        return new Rulebook<>(entries.append(new Entry<>(type, rule)));
    }

    /** Applies the action's rule, or refuses an action that has none. */
    @SuppressWarnings("unchecked") // A rule is filed under its own action, which fixes its result.
    public <R extends Result> Either<Refusal, Plan<S, R>> check(Y rules, S scene, Action<S, R> action) {
        for (List<Entry<Y, S>> rest = entries; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().type.isInstance(action)) {
                return ((Rule<Y, S, Action<S, R>, R>) rest.head().rule).check(rules, scene, action);
            }
        }
        return Either.left(CoreReason.FOREIGN_ACTION.refuse(rules.name()));
    }
}
