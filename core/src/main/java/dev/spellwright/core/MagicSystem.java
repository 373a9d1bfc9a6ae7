package dev.spellwright.core;

import dev.spellwright.core.rules.Plan;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * One rule book with its house rules, as a stateless value. Hosts hand it to a {@link Game}, which calls these methods.
 *
 * @param <S> the state of one table
 */
public interface MagicSystem<S extends Scene> extends Named {
    /** Refuses an action or plans it. Only the plan can roll, so a refusal cannot spend anything. */
    <R extends Result> Either<Refusal, Plan<S, R>> check(S scene, Action<S, R> action);

    /** This system's own action for a cast, with the default for every other choice. */
    Action<S, CastResult> actionFor(Cast cast);

    /** The spells that a caster can cast now, given suitable words. None for an unknown caster. */
    Seq<Spell> castable(S scene, String caster);

    /** What a caster can do now that needs no free input, such as ending the turn. None for an unknown caster. */
    Seq<Action<S, ?>> legalActions(S scene, String caster);
}
