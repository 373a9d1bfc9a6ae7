package dev.spellwright.benchmarks;

import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.search.Match;
import dev.spellwright.core.search.Solver;
import dev.spellwright.duel.Duel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Whole games, each from nothing, beside programs written for that game alone. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Solving {
    private static final double SLUGGING_MATCH = 0.503531125;
    private static final double REFERENCE = 0.569946555;

    @Param("slugging")
    String input;

    @Benchmark
    public double odds() {
        Policy<BluvardyScene> slug =
                (game, step) -> Duel.mover(game).map(mover -> BluvardyCast.of(mover.name(), MeasuredDuels.SLUG, ""));
        var scores = Match.of(Duel.playable(), MeasuredDuels.sluggingMatch(), slug, slug)
                .question()
                .odds()
                .get();
        return MeasuredDuels.checked(scores.chanceOf(Fraction.ONE).toDouble(), SLUGGING_MATCH);
    }

    @Benchmark
    public double oddsByHand() {
        return MeasuredDuels.checked(ByHand.sluggingMatch().toDouble(), SLUGGING_MATCH);
    }

    @Benchmark
    public double solve() {
        return MeasuredDuels.checked(
                Solver.of(Duel.<BluvardyScene>playable())
                        .solve(MeasuredDuels.reference())
                        .get()
                        .score(),
                REFERENCE);
    }

    @Benchmark
    public double solveByHand() {
        return MeasuredDuels.checked(new ByHand().reference(), REFERENCE);
    }

    @Benchmark
    public double pig() {
        return MeasuredDuels.checked(
                Solver.of(new Pig(30)).solve(Pig.START).get().score(), 0.567915);
    }
}
