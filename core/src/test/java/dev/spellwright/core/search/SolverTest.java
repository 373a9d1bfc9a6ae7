package dev.spellwright.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.core.Side;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.collection.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Test
    void pigToThirtyFavoursTheFirstPlayer() {
        assertThat(Solver.of(new Pig(30)).solve(Pig.START).get().score()).isCloseTo(0.567915, within(5e-7));
    }

    @Test
    @Tag("slow")
    void pigToAHundredFavoursThemLess() {
        assertThat(Solver.of(new Pig(100)).solve(Pig.START).get().score()).isCloseTo(0.530593, within(5e-7));
    }

    @Test
    void ranksMovesByTheMoversOwnScore() {
        var solution = Solver.of(new Pig(30)).solve(Pig.START).get();
        var ahead = new Pig.Position(Side.SECOND, 0, 0, 8);

        assertThat(solution.rank(ahead).map(Ranked::move)).containsExactly(Pig.Choice.ROLL, Pig.Choice.BANK);
        assertThat(solution.rank(ahead).head().score()).isCloseTo(1 - solution.scoreOf(ahead), within(1e-9));
        assertThat(solution.choose(new Pig.Position(Side.FIRST, 0, 0, 30)).isEmpty())
                .isTrue();
    }

    @Property(seed = "1", tries = 300)
    void loopingGamesGetTheScoreOfTheBestFixedPlans(@ForAll long seed, @ForAll @IntRange(min = 4, max = 8) int rooms) {
        Maze maze = Maze.of(seed, rooms, true);
        var solution = Solver.of(maze).solve(maze.start()).get();
        double best = maze.plansOf(Side.FIRST)
                .map(plan -> maze.worstFor(Side.FIRST, plan))
                .max()
                .get();

        assertThat(solution.score()).isCloseTo(best, within(1e-8));
        // Its own moves secure that score, and so do not go round for ever where they should win.
        for (Side side : Side.values()) {
            int plan = List.range(Maze.ENDS, rooms)
                    .filter(room -> maze.movers().get(room) == side)
                    .map(room -> maze.moves(room).indexOf(solution.choose(room).get()) << room)
                    .sum()
                    .intValue();
            assertThat(maze.worstFor(side, plan)).isCloseTo(best, within(1e-7));
        }
    }

    @Property(seed = "1", tries = 100)
    void fractionsDoublesAndAMatchAgree(@ForAll long seed, @ForAll @IntRange(min = 4, max = 40) int rooms) {
        Maze maze = Maze.of(seed, rooms, false);
        var exact = Solver.of(maze).solveExactly(maze.start()).get();

        assertThat(Solver.of(maze).solve(maze.start()).get().score())
                .isCloseTo(exact.score().toDouble(), within(1e-12));
        assertThat(Match.of(maze, maze.start(), exact, exact)
                        .question()
                        .odds()
                        .get()
                        .meanOf(score -> score))
                .isEqualTo(exact.score());
    }

    @Test
    void refusesFractionsForAGameThatLoops() {
        assertThat(Solver.of(new Pig(5)).solveExactly(Pig.START).getLeft().reason())
                .isEqualTo(SearchReason.GAME_LOOPS);
    }

    @Test
    void refusesPastEitherLimit() {
        var solver = Solver.of(new Pig(100));

        assertThat(solver.withLimits(new WorkLimit(1_000_000), 1 << 30)
                        .solve(Pig.START)
                        .getLeft()
                        .reason())
                .isEqualTo(SearchReason.TOO_LONG_TO_SOLVE);
        assertThat(solver.withLimits(WorkLimit.DEFAULT, 100_000)
                        .solve(Pig.START)
                        .getLeft()
                        .reason())
                .isEqualTo(SearchReason.TOO_LARGE_TO_SOLVE);
    }

    @Test
    void reportsProgressAndCanBeCancelled() {
        var solved = new AtomicLong();
        var answer = Solver.of(new Pig(100))
                .withProgress(solved::set)
                .withCancellation(() -> solved.get() > 1000)
                .solve(Pig.START);

        assertThat(answer.getLeft().reason()).isEqualTo(SearchReason.CANCELLED);
        assertThat(solved.get()).isBetween(1001L, 100_000L);
    }

    @Test
    void namesAPositionWithNoMove() {
        Maze shut = new Maze(List.fill(4, Side.FIRST), List.fill(4, List.<Maze.Door>empty()));

        assertThat(Solver.of(shut).solve(3).getLeft().reason()).isEqualTo(SearchReason.NO_LEGAL_MOVE);
    }

    @Test
    void limitsAndCancellationHoldWhereEachMoveOpensThousandsOfPositions() {
        var solver = Solver.of(new Wide(2, 100_000));
        var asked = new AtomicInteger();

        assertThat(solver.withLimits(WorkLimit.DEFAULT, 20 << 20)
                        .solve(List.empty())
                        .getLeft()
                        .reason())
                .isEqualTo(SearchReason.TOO_LARGE_TO_SOLVE);
        assertThat(solver.withCancellation(() -> asked.incrementAndGet() > 3)
                        .solve(List.empty())
                        .getLeft()
                        .reason())
                .isEqualTo(SearchReason.CANCELLED);
    }
}
