package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.Turns;
import dev.spellwright.core.odds.Fraction;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** D2, D3: a duel's turns and score, for search. */
final class DuelTurns<S extends Scene> implements Turns<Game<S>, Action<? super S, ?>> {
    private static final Option<Side> FIRST = Option.some(Side.FIRST);
    private static final Option<Side> SECOND = Option.some(Side.SECOND);

    private final Aims aims = new Aims();
    private final Appraiser appraiser = new Appraiser();

    @Override
    public Option<Side> mover(Game<S> game) {
        DuelState state = game.state(DuelState.class);
        if (state.isOver(game.round())) {
            return Option.none();
        }
        return state.duelist(state.mover()).side() == Side.FIRST ? FIRST : SECOND;
    }

    @Override
    @SuppressWarnings("unchecked") // A duel's style is that of its game's system.
    public Seq<Action<? super S, ?>> moves(Game<S> game) {
        DuelState state = game.state(DuelState.class);
        return (Seq<Action<? super S, ?>>) (Seq<?>) state.style().candidates(game, state, aims);
    }

    @Override
    public Fraction score(Game<S> game) {
        return Duel.winner(game)
                .map(side -> side == Side.FIRST ? Fraction.ONE : Fraction.ZERO)
                .getOrElse(Fraction.HALF);
    }

    @Override
    public boolean isMidTurn(Game<S> game) {
        DuelState.Turn turn = game.state(DuelState.class).turn();
        return turn.answering().isDefined()
                || turn.begun()
                || !turn.discarding().isEmpty();
    }

    @Override
    public double estimate(Game<S> game) {
        // The race knows nothing of a spell that is held open, and takes a Fudge turn to be still unspent.
        return game.state(DuelState.class).style() instanceof FudgeTurn && isMidTurn(game)
                ? Double.NaN
                : Race.estimate(game, appraiser);
    }

    @Override
    @SuppressWarnings("unchecked") // As above.
    public Action<? super S, ?> complete(Game<S> game, Action<? super S, ?> move) {
        return (Action<? super S, ?>) game.state(DuelState.class).style().complete(game, move);
    }
}
