package dev.spellwright.core;

import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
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

    /**
     * As {@link #check}, for previews, odds and search: an action that {@link SpellAction#needsWords needs words} is
     * taken to have suitable ones, and the scene keeps no trace of them.
     */
    default <R extends Result> Either<Refusal, Plan<S, R>> suppose(S scene, Action<S, R> action) {
        return check(scene, action);
    }

    /** This system's own action for a cast, with the default for every other choice. */
    Action<S, CastResult> actionFor(Cast cast);

    /** Each way to make a cast, such as one for each X, from the cheapest. They are read until one is refused. */
    default Iterable<? extends Action<S, CastResult>> waysToCast(S scene, Cast cast) {
        return List.of(actionFor(cast));
    }

    /** The spells that a caster can cast now, given suitable words. None for an unknown caster. */
    default Seq<Spell> castable(S scene, String caster) {
        return scene.casters()
                .find(caster)
                .toVector()
                .<Spell>flatMap(Caster::spells)
                .filter(spell ->
                        suppose(scene, actionFor(Cast.of(caster, spell.name()))).isRight());
    }

    /** What a caster can do now that needs no free input, such as ending the turn. None for an unknown caster. */
    Seq<Action<S, ?>> legalActions(S scene, String caster);

    /**
     * Every choice but casts that a caster might have now: the {@link #legalActions}, and those that name something, such
     * as what to craft or discard. The game leaves out any that are refused.
     */
    default Seq<Action<S, ?>> otherChoices(S scene, String caster) {
        return legalActions(scene, caster);
    }

    /** Refuses or plans giving a caster what they spend on spells. */
    default Either<Refusal, Plan<S, Result>> refill(S scene, Refill refill) {
        return Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
    }

    /** Refuses or plans taking from a caster what they spend on spells. */
    default Either<Refusal, Plan<S, Result>> drain(S scene, Drain drain) {
        return Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
    }
}
