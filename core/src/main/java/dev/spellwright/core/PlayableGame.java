package dev.spellwright.core;

import dev.spellwright.core.engine.Charted;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A {@link Game} with its turns. */
record PlayableGame<S extends Scene>(Turns<Game<S>, Action<? super S, ?>> turns)
        implements Playable<Game<S>, Action<? super S, ?>>, Charted<Game<S>, Action<? super S, ?>> {
    @Override
    public Option<Side> mover(Game<S> game) {
        return turns.mover(game);
    }

    @Override
    public Seq<Action<? super S, ?>> moves(Game<S> game) {
        return candidates(game).filter(move -> game.suppose(move).isRight());
    }

    @Override
    public Fraction score(Game<S> game) {
        return turns.score(game);
    }

    @Override
    public double estimate(Game<S> game) {
        return turns.estimate(game);
    }

    @Override
    public boolean isMidTurn(Game<S> game) {
        return turns.isMidTurn(game);
    }

    @Override
    public Action<? super S, ?> complete(Game<S> game, Action<? super S, ?> move) {
        return turns.complete(game, move);
    }

    @Override
    public Game<S> play(Game<S> game, Action<? super S, ?> move, Roller roller) {
        return game.suppose(move)
                .getOrElseThrow(Refusal::toException)
                .apply(roller)
                .game();
    }

    @Override
    public Seq<Action<? super S, ?>> candidates(Game<S> game) {
        return turns.moves(game);
    }

    @Override
    public Option<Refusal> refusalOf(Game<S> game, Action<? super S, ?> move) {
        return game.suppose(move).swap().toOption();
    }

    @Override
    public Game<S> asPlayersSeeIt(Game<S> game) {
        return game.withDice(Game.NO_FACES);
    }

    @Override
    public Graph<Game<S>, Action<? super S, ?>> graph(Game<S> start, Graph.Visits visits) {
        return GameGraph.of(start, visits);
    }
}
