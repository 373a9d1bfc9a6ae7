package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Result;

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
                StartCombat {}
