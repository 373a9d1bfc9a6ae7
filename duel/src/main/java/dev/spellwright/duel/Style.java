package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Table;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** A turn in one system (D6 to D8): all that a duel needs to know of that system. */
sealed interface Style permits BluvardyTurn, FudgeTurn, PlaneswalkerTurn {
    static Option<Style> of(String system) {
        return List.<Style>of(new BluvardyTurn(), new FudgeTurn(), new PlaneswalkerTurn())
                .find(style -> style.name().equals(system));
    }

    /** The system's name. */
    String name();

    /** The cast's numbers that an amount may name. */
    Seq<String> numberNames();

    /** Those of the numbers that the spell alone decides. */
    SortedMap<String, Integer> numbersOf(Spell spell);

    /** The bare game, fit for a duel to start in. */
    default <S extends Scene> Either<Refusal, Game<S>> prepare(Duel duel, Game<S> game) {
        return Either.right(game);
    }

    default Standing standing(Duelist duelist, Scene scene) {
        return new Standing(duelist.hitPoints(), 0, List.empty(), false, false);
    }

    /** Who takes one of the system's actions, or none if it is no part of a duel. */
    Option<String> actorOf(DuelState state, Action<?, ?> action);

    /** What the system's turn adds to the rules that all duels share. */
    default GameRules<DuelState> extend(GameRules<DuelState> rules) {
        return rules;
    }

    /** What follows from a result, in order. */
    Seq<Beat> beats(Duel duel, Result result);

    default Outcome pass(Table<DuelState> table) {
        TurnRule.next(table);
        return Outcome.SUCCESS;
    }

    /** Keeps the system's scene in step with a duelist's standing. */
    default void follow(Table<DuelState> table, int duelist, Standing before) {}

    /** Takes a duelist who is out from the system's own order of turns, if it has one. */
    default void remove(Table<DuelState> table, int duelist) {}

    /** The moves worth considering, of which some may be refused. */
    Seq<Action<?, ?>> candidates(Game<?> game, DuelState state, Aims aims);

    /** A move with what playing it needs. */
    default Action<?, ?> complete(Game<?> game, Action<?, ?> move) {
        return move;
    }

    /** What a duelist can do to their rivals in the turns to come, for a guess at who is ahead. */
    Prospect prospect(Game<?> game, DuelState state, int duelist, Appraiser appraiser);

    /** What a point of modifier adds to the share of casts that work. */
    double worthOfAModifier();
}
