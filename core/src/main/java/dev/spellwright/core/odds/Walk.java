package dev.spellwright.core.odds;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Described;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.RefusedException;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.engine.Charted;
import dev.spellwright.core.graph.Chain;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.rules.Roller;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game played by a strategy: once, on a roller, or in every way, on the game's graph. */
final class Walk<P, M, T> {
    private static final int MAX_HORIZON = 1_000_000;

    private final Playable<P, M> game;
    private final Charted<P, M> chart;
    private final P start;
    private final Strategy<P, ? extends M> strategy;
    private final int horizon;
    private final Function<? super P, ? extends T> answer;

    Walk(
            Playable<P, M> game,
            P start,
            Strategy<P, ? extends M> strategy,
            int horizon,
            Function<? super P, ? extends T> answer) {
        this.game = game;
        this.chart = Charted.of(game);
        this.start = chart.asPlayersSeeIt(requireNonNull(start, "start"));
        this.strategy = requireNonNull(strategy, "strategy");
        this.horizon = checkHorizon(horizon);
        this.answer = requireNonNull(answer, "answer");
    }

    static int checkHorizon(int horizon) {
        return Require.range("horizon", horizon, 0, MAX_HORIZON);
    }

    T once(Roller roller) {
        P position = start;
        for (int step = 0; ; step++) {
            M move = move(position, step);
            if (move == null) {
                return answer.apply(position);
            }
            try {
                position = game.play(position, move, roller);
            } catch (RefusedException refused) {
                throw refusing(step, move, refused.refusal());
            }
        }
    }

    Weights<T> everyWay(Meter meter) {
        return Chain.run(
                chart.graph(start, Graph.Visits.MANY),
                start,
                new Chain.Walker<>() {
                    @Override
                    public @Nullable M next(P position, int step) {
                        M move = move(position, step);
                        meter.spend(move == null ? 0 : strategy.work());
                        return move;
                    }

                    @Override
                    public T ending(P position, int step) {
                        return answer.apply(position);
                    }

                    @Override
                    public RuntimeException refused(P position, M move, int step) {
                        return refusing(
                                step, move, chart.refusalOf(position, move).get());
                    }
                },
                meter);
    }

    private @Nullable M move(P position, int step) {
        if (step >= horizon || game.mover(position).isEmpty()) {
            return null;
        }
        M move = strategy.next(position, step).getOrNull();
        // A game's own rules refuse what they must. Any other playable trusts that it is given one of its moves.
        if (move != null && !(game instanceof Charted<?, ?>)) {
            for (Refusal refusal : chart.refusalOf(position, move)) {
                throw refusing(step, move, refusal);
            }
        }
        return move;
    }

    static Stop refusing(int step, Object move, Refusal refusal) {
        String told = move instanceof Described action ? action.describe() : move.toString();
        return new Stop(CoreReason.POLICY_REFUSED.refuse(step + 1, told, refusal.message()));
    }
}
