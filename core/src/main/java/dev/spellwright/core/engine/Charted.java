package dev.spellwright.core.engine;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.graph.Graph;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What the engine needs of a {@link Playable} beyond its public face. A {@link Game}'s has a graph of its own. */
public interface Charted<P, M> {
    long WORK_OF_A_RUN = 150;

    Graph<P, M> graph(P start, Graph.Visits visits);

    /** The moves, among which may be some that the graph refuses. */
    Seq<M> candidates(P position);

    Option<Refusal> refusalOf(P position, M move);

    /** The position with nothing in it that would give away the dice. */
    P asPlayersSeeIt(P position);

    @SuppressWarnings("unchecked") // A playable that is charted is so for its own types.
    static <P, M> Charted<P, M> of(Playable<P, M> game) {
        if (game instanceof Charted<?, ?> own) {
            return (Charted<P, M>) own;
        }
        return new Charted<>() {
            @Override
            public Graph<P, M> graph(P start, Graph.Visits visits) {
                return new RuleGraph<>(new Explorer(), WORK_OF_A_RUN, visits, game::play);
            }

            @Override
            public Seq<M> candidates(P position) {
                return game.moves(position);
            }

            @Override
            public Option<Refusal> refusalOf(P position, M move) {
                return game.moves(position).contains(move)
                        ? Option.none()
                        : Option.some(CoreReason.NOT_A_MOVE.refuse(move));
            }

            @Override
            public P asPlayersSeeIt(P position) {
                return position;
            }
        };
    }
}
