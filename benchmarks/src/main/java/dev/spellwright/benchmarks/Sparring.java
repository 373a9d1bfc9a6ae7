package dev.spellwright.benchmarks;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Solver;
import dev.spellwright.core.simulation.Tally;
import dev.spellwright.duel.Duel;
import io.vavr.collection.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How well and how fast the default opponent plays. It takes each side in half of the games. */
final class Sparring<S extends Scene> {
    private static final int TIMES_OUR_TIME = 10;
    private static final int WARM_UP_GAMES = 4;

    private final Game<S> start;
    private final Playable<Game<S>, Action<? super S, ?>> duel = Duel.playable();
    private long nanos;
    private long slowest;
    private int choices;

    Sparring(Game<S> start) {
        this.start = start;
        // Against itself, until the compiler has settled. The slowest move of a cold JVM says nothing of the search.
        for (int game = 0; game < WARM_UP_GAMES; game++) {
            nanos = slowest = choices = 0;
            var opponent = Opponent.of(duel);
            play(-1 - game, (position, side) -> timed(opponent, position));
        }
    }

    /** The score that it gives up to perfect play. The sum of what its moves lose has that mean, and none of the dice's noise. */
    String againstPerfectPlay(int games) {
        var perfect = Solver.of(duel).solve(start).get();
        return report("loses", games, game -> {
            var opponent = Opponent.of(duel);
            double[] lost = {0};
            play(game, (position, side) -> {
                var ranked = perfect.rank(position);
                if (side != sideIn(game)) {
                    return ranked.head().move();
                }
                Action<? super S, ?> move = timed(opponent, position);
                lost[0] += ranked.head().score()
                        - ranked.find(each -> each.move().equals(move)).get().score();
                return move;
            });
            return lost[0];
        });
    }

    String againstUct(int games) {
        return report("scores", games, game -> {
            var opponent = Opponent.of(duel);
            var uct = new Uct<>(duel, game);
            double score = play(
                    game / 2,
                    (position, side) -> side == sideIn(game)
                            ? timed(opponent, position)
                            : uct.choose(position, TIMES_OUR_TIME * nanos / choices));
            return sideIn(game) == Side.FIRST ? score : 1 - score;
        });
    }

    private String report(String verb, int games, Function<Integer, Double> figure) {
        var counts = List.range(0, games).map(figure).groupBy(each -> each).mapValues(same -> (long) same.size());
        return String.format(
                Locale.ROOT,
                "%s %s in %d games; %.1f ms a move, %.1f ms at most",
                verb,
                Tally.of(counts.toJavaMap()).meanOf(each -> each),
                games,
                nanos / 1e6 / choices,
                slowest / 1e6);
    }

    private static Side sideIn(int game) {
        return game % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    /** A forced move is not timed, or it would lower the mean and so the peer's time. */
    private Action<? super S, ?> timed(Opponent<Game<S>, Action<? super S, ?>> opponent, Game<S> position) {
        long before = System.nanoTime();
        Action<? super S, ?> move = opponent.next(position, 0).get();
        long taken = System.nanoTime() - before;
        if (duel.moves(position).size() > 1) {
            nanos += taken;
            slowest = Math.max(slowest, taken);
            choices++;
        }
        return move;
    }

    private double play(long seed, BiFunction<Game<S>, Side, Action<? super S, ?>> players) {
        return Question.of(roller -> {
                    Game<S> position = start.withDice(Dice.scripted());
                    while (duel.mover(position).isDefined()) {
                        position = duel.play(
                                position,
                                players.apply(position, duel.mover(position).get()),
                                roller);
                    }
                    return duel.score(position).toDouble();
                })
                .trial(Dice.seeded(seed))
                .get();
    }
}
