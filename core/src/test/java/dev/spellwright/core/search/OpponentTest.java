package dev.spellwright.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Side;
import dev.spellwright.core.odds.Strategy;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OpponentTest {
    private static final Pig PIG = new Pig(20);
    private static final WorkLimit NO_EXACT_ODDS = new WorkLimit(1);

    @Property(seed = "1", tries = 50)
    void playsPerfectlyWhereItCanSeeTheEnd(@ForAll long seed, @ForAll @IntRange(min = 4, max = 25) int rooms) {
        Maze maze = Maze.of(seed, rooms, false);
        var best = Solver.of(maze).solve(maze.start()).get().rank(maze.start());

        assertThat(Opponent.of(maze).rank(maze.start()).head().score())
                .isCloseTo(best.head().score(), within(1e-7));
    }

    @Property(seed = "1", tries = 20)
    void whatItRemembersChangesNoChoice(@ForAll @IntRange(max = 15) int own, @ForAll @IntRange(max = 4) int sum) {
        var position = new Pig.Position(Side.FIRST, own, 7, sum);
        var used = Opponent.of(PIG).withBudget(new WorkLimit(2_000_000));
        assertThat(used.rank(Pig.START)).hasSize(2);

        assertThat(used.rank(position)).isEqualTo(used.withSeed(0).rank(position));
    }

    @Test
    void aStrongerOpponentBeatsABeginnerEvenMovingSecond() {
        var beginner = Opponent.of(PIG).withStrength(Strength.BEGINNER);
        var stronger = Opponent.of(PIG).withBudget(new WorkLimit(2_000_000));

        MatchResult result = Match.of(PIG, Pig.START, beginner, stronger)
                .play(NO_EXACT_ODDS, 1, 150)
                .get();

        assertThat(result.score().high()).isLessThan(0.5);
        assertThat(result.summary()).endsWith("in 150 trials.");
    }

    @Test
    void aMatchIsExactWhenThatFitsAndSimulationAgrees() {
        Maze maze = Maze.of(4, 30, false);
        Strategy<Integer, Maze.Door> firstDoor =
                (room, step) -> maze.moves(room).headOption();
        var match = Match.of(maze, maze.start(), firstDoor, firstDoor);

        MatchResult exact = match.play().get();
        MatchResult simulated = match.play(NO_EXACT_ODDS, 1, 4000).get();

        assertThat(exact).isInstanceOf(MatchResult.Exact.class);
        assertThat(exact.score().value()).isCloseTo(maze.scoreOf(0), within(1e-12));
        assertThat(exact.wins().value() + exact.draws().value() + exact.losses().value())
                .isCloseTo(1, within(1e-12));
        assertThat(simulated).isInstanceOf(MatchResult.Simulated.class);
        assertThat(simulated.score().value()).isCloseTo(exact.score().value(), within(0.03));
    }

    @Test
    void aMatchRefusesAMoveThatTheGameDoesNotList() {
        Maze maze = Maze.of(4, 30, false);
        Strategy<Integer, Maze.Door> cheat = (room, step) -> Option.some(new Maze.Door(-1, -1));

        assertThat(Match.of(maze, maze.start(), cheat, cheat).play().getLeft().reason())
                .isEqualTo(CoreReason.POLICY_REFUSED);
    }

    @Test
    void takesAWinRatherThanWalkRoundIt() {
        Seq<Maze.Door> none = List.empty();
        Maze corridor = new Maze(
                List.fill(6, Side.FIRST),
                List.of(
                        none,
                        none,
                        none,
                        List.of(new Maze.Door(4, 4), new Maze.Door(2, 2)),
                        List.of(new Maze.Door(5, 5), new Maze.Door(3, 3)),
                        List.of(new Maze.Door(5, 5), new Maze.Door(4, 4))));
        var opponent = Opponent.of(corridor).withStrength(Strength.APPRENTICE);

        assertThat(List.of(5, 4, 3).map(room -> opponent.choose(room).get().heads()))
                .containsExactly(4, 3, 2);
    }

    @Test
    void samplesMovesThatFallInTooManyWays() {
        assertThat(Opponent.of(new Wide(4, 1)).choose(List.empty())).containsExactly(100);
    }

    @Test
    void anInterruptEndsTheLookAhead() {
        var endless = Opponent.of(new Pig(100)).withBudget(WorkLimit.DEFAULT.times(1000));
        Thread.currentThread().interrupt();

        assertThat(endless.rank(Pig.START)).hasSize(2);
        assertThat(Thread.interrupted()).isTrue();
    }
}
