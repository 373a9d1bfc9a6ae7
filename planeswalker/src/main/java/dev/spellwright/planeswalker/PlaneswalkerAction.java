package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Something to do in a game of Planeswalker.
 *
 * @param <R> its result
 */
public sealed interface PlaneswalkerAction<R extends Result> extends Action<PlaneswalkerScene, R>
        permits AddMana,
                DeclineToPrepare,
                DrainMana,
                Edit,
                EndCombat,
                EndTurn,
                Join,
                JoinCombat,
                Leave,
                LeaveCombat,
                PlaceRemainder,
                PlaneswalkerCast,
                PrepareSpells,
                Rearrange,
                StartCombat {
    /** Refuses this action or plans it. Hosts call {@code Game.play} instead. */
    Either<Refusal, Plan<PlaneswalkerScene, R>> check(Planeswalker rules, PlaneswalkerScene scene);
}
