package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.search.Match;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Solver;
import dev.spellwright.core.search.Strength;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.planeswalker.Planeswalker;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BestPlayTest {
    private static final WorkLimit AMPLE = WorkLimit.DEFAULT.times(20);

    @Property(seed = "1", tries = 10)
    void bluvardy(@ForAll long seed) {
        agree(Duels.start(
                Game.of(
                        Bluvardy.standard(),
                        Duels.bluvardy(new Random(seed), 2 + (int) (seed & 1), 2),
                        Dice.seeded(seed)),
                4,
                3));
    }

    @Property(seed = "1", tries = 6)
    void fudge(@ForAll long seed) {
        agree(Duels.start(
                Game.of(Fudge.standard(), Duels.fudge(new Random(seed), 2, 1), Dice.seeded(seed)),
                3,
                1 + (int) (seed & 1)));
    }

    @Property(seed = "1", tries = 6)
    void planeswalker(@ForAll long seed) {
        agree(Duels.start(
                Game.of(Planeswalker.standard(), Duels.planeswalker(new Random(seed), 2, 2), Dice.seeded(seed)),
                3,
                1 + (int) (seed & 1)));
    }

    /** The solver's score is that of a match between its own moves, exactly and by simulation. */
    private static <S extends Scene> void agree(Game<S> game) {
        var playable = Duel.<S>playable();
        var solution = accepted(Solver.of(playable).withLimits(AMPLE, 1L << 30).solveExactly(game));
        var match = Match.of(playable, game, solution, solution);

        assertThat(accepted(match.question().odds(AMPLE)).meanOf(score -> score))
                .isEqualTo(solution.score());
        assertThat(accepted(match.play(new WorkLimit(1), 1, 1000)).score().value())
                .isCloseTo(solution.score().toDouble(), within(0.07));
    }

    @Property(seed = "1", tries = 4)
    void theOpponentPlaysEveryDuelToItsEndWithoutReadingTheDice(@ForAll long seed) {
        Random random = new Random(seed);
        playOut(Duels.start(Game.of(Bluvardy.standard(), Duels.bluvardy(random, 4, 5), Dice.seeded(seed)), 12, 8));
        playOut(Duels.start(Game.of(Fudge.standard(), Duels.fudge(random, 3, 4), Dice.seeded(seed)), 8, 8));
        playOut(Duels.start(
                Game.of(Planeswalker.standard(), Duels.planeswalker(random, 3, 12), Dice.seeded(seed)), 12, 5));
    }

    private static <S extends Scene> void playOut(Game<S> start) {
        var opponent = Opponent.of(Duel.<S>playable()).withStrength(Strength.APPRENTICE);
        Game<S> game = start;
        for (int moves = 0; Duel.mover(game).isDefined(); moves++) {
            Action<? super S, ?> move = opponent.choose(game).get();
            assertThat(opponent.withSeed(0)
                            .choose(game.withDice(Dice.seeded(moves)))
                            .get())
                    .isEqualTo(move);
            assertThat(moves).isLessThan(500);
            game = accepted(game.play(move)).game();
        }
    }
}
