package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Move;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The terms of a duel: who fights, what each spell does, and for how long. {@link #start} makes it a {@link Game} in any of
 * the three systems, which plays, previews and saves like any other.
 *
 * @param duelists from 2 to 100, with someone on each side
 * @param spells what each spell does; one that is not here does nothing
 * @param rounds the rounds after which it is a draw, from 1 to 5,000
 */
public record Duel(Roster<Duelist> duelists, Roster<DuelSpell> spells, int rounds) {
    /** The round limit unless another is given. */
    public static final int USUAL_ROUNDS = 30;

    private static final int MAX_DUELISTS = 100;
    private static final int MAX_ROUNDS = 5_000;

    /** Checks the ranges. */
    public Duel {
        Require.range("duelists", duelists.size(), 2, MAX_DUELISTS);
        if (duelists.toSeq().map(Duelist::side).distinct().size() < 2) {
            throw new InvalidValueException("duelists", "must have someone on each side");
        }
        requireNonNull(spells, "spells");
        Require.range("rounds", rounds, 1, MAX_ROUNDS);
    }

    /** A duel of up to 30 rounds, in which no spell does anything yet. */
    public static Duel of(Duelist... duelists) {
        return new Duel(Roster.of(duelists), Roster.empty(), USUAL_ROUNDS);
    }

    /** This duel with what a spell does, in place of what it did. */
    public Duel withSpell(DuelSpell spell) {
        return new Duel(duelists, spells.with(spell), rounds);
    }

    /** This duel with a spell's effects as text, which must parse, such as {@code "damage 2d6; heal 2"}. */
    public Duel withSpell(String name, String effects) {
        return withSpell(DuelSpell.of(name, effects));
    }

    /** This duel with a duelist in place of the one of their name, or else as one more. */
    public Duel withDuelist(Duelist duelist) {
        return new Duel(duelists.with(duelist), spells, rounds);
    }

    /** This duel with another round limit. */
    public Duel withRounds(int rounds) {
        return new Duel(duelists, spells, rounds);
    }

    /**
     * The game before the first turn, which go in the scene's order. It is refused unless the scene's casters are just the
     * duelists, and each amount names only numbers that the system's casts have.
     */
    public <S extends Scene> Either<Refusal, Game<S>> start(MagicSystem<S> system, S scene, Dice dice) {
        return Opening.of(this, Game.of(system, scene, dice));
    }

    /** Any duel as a solver, an opponent or a match needs it. Keep it: it remembers what it works out about the spells. */
    public static <S extends Scene> Playable<Game<S>, Action<? super S, ?>> playable() {
        return Playable.of(new DuelTurns<>());
    }

    /** Whose move it is in a duel: the one whose turn it is, or a rival who may counter. None if it is over. */
    public static Option<Duelist> mover(Game<?> game) {
        DuelState state = game.state(DuelState.class);
        return Option.when(!state.isOver(game.round()), () -> state.duelist(state.mover()));
    }

    /** The side that has won a duel. None in a draw, or while it goes on. */
    public static Option<Side> winner(Game<?> game) {
        return game.state(DuelState.class).winner();
    }

    /** The moves worth considering for the {@link #mover}, as the computer sees them. Passing is the last. */
    public static <S extends Scene> Seq<Move<S>> moves(Game<S> game) {
        return mover(game).isEmpty()
                ? List.empty()
                : Duel.<S>playable().moves(game).map(action -> new Move<>(game, Action.narrow(action)));
    }
}
