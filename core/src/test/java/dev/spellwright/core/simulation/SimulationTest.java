package dev.spellwright.core.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.Question;
import io.vavr.collection.List;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SimulationTest {
    private static final Pool D100 = Pool.of(1, Die.of(100));
    private static final Question<Integer> ROLL = Question.of(roller -> roller.roll("Ada", "test", D100));
    private final Simulation<Integer> simulation = Simulation.of(ROLL);

    @Test
    void eachTrialRollsOnItsOwnFork() {
        var expected =
                List.range(5, 8).map(n -> ROLL.trial(Dice.seeded(9).fork(n)).get());

        assertThat(simulation.runRange(9, 5, 8).get().values()).containsExactlyElementsOf(expected.sorted());
    }

    @Property(seed = "1", tries = 25)
    void neitherThreadsNorRangesChangeTheTally(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int threads, @ForAll @IntRange(max = 3001) int cut) {
        Simulation<Integer> spread = simulation.withThreads(threads);
        Tally<Integer> whole = simulation.withThreads(1).run(seed, 3001).get();

        assertThat(spread.runRange(seed, cut, 3001)
                        .get()
                        .plus(spread.run(seed, cut).get()))
                .isEqualTo(whole);
        assertThat(whole.trials()).isEqualTo(3001);
    }

    @Test
    void intervalsHoldTheTruthAbout95TimesIn100() {
        int held = List.range(0, 1000).count(seed -> {
            Estimate estimate = simulation.withThreads(1).run(seed, 200).get().chanceThat(roll -> roll <= 30);
            return estimate.low() <= 0.3 && 0.3 <= estimate.high();
        });

        assertThat(held).isBetween(925, 975);
    }

    @Test
    @Timeout(20)
    void usesTheThreadsAskedFor() {
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        Phaser together = new Phaser(3);

        var tally = Simulation.<Integer>of(dice -> {
                    if (seen.add(Thread.currentThread())) {
                        together.arriveAndAwaitAdvance();
                    }
                    return Either.right(0);
                })
                .withThreads(3)
                .run(1, 100);

        assertThat(tally.get().trials()).isEqualTo(100);
        assertThat(seen).hasSize(3).contains(Thread.currentThread());
    }

    @Test
    void reportsProgressUpToTheEnd() {
        var reports = new ArrayList<Long>();

        var tally = simulation.withProgress(reports::add).withThreads(1).runRange(1, 1000, 3560);

        assertThat(tally.get().trials()).isEqualTo(2560);
        assertThat(reports).isSorted().startsWith(0L, 10L, 20L).endsWith(2560L);
    }

    @Test
    @Timeout(20)
    void aCancelledRunKeepsAnUnbrokenRange() {
        AtomicLong done = new AtomicLong();

        Tally<Integer> partial = simulation
                .withThreads(3)
                .withProgress(done::set)
                .withCancellation(() -> done.get() > 5000)
                .run(4, 1_000_000_000_000L)
                .get();

        assertThat(partial.trials()).isGreaterThan(5000).isEqualTo(done.get());
        assertThat(partial).isEqualTo(simulation.run(4, partial.trials()).get());
    }

    @Test
    void anInterruptCancelsAndIsKept() {
        Thread.currentThread().interrupt();

        var tally = simulation.withThreads(1).run(1, 1000);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(tally.get().trials()).isZero();
    }

    @Test
    void theEarliestRefusalIsGivenOnAnyNumberOfThreads() {
        Simulation<Integer> fussy = Simulation.of(dice -> ROLL.trial(dice)
                .filterOrElse(roll -> roll > 10, roll -> CoreReason.NAME_TAKEN.refuse(dice.hashCode())));

        for (int seed = 0; seed < 20; seed++) {
            assertThat(fussy.withThreads(4).run(seed, 100_000).getLeft())
                    .isEqualTo(fussy.withThreads(1).run(seed, 100_000).getLeft());
        }
    }

    @Test
    @Timeout(20)
    void whatATrialOrAListenerThrowsReachesTheCaller() {
        IllegalStateException thrown = new IllegalStateException("the host's fault");

        assertThatThrownBy(() -> Simulation.of(dice -> {
                            throw thrown;
                        })
                        .run(1, 1000))
                .isSameAs(thrown);
        assertThatThrownBy(() -> simulation
                        .withThreads(2)
                        .withProgress(done -> {
                            throw thrown;
                        })
                        .run(1, 1_000_000_000_000_000L))
                .isSameAs(thrown);
    }

    @Test
    void rejectsImpossibleRuns() {
        assertThatThrownBy(() -> simulation.run(1, -1)).hasMessageStartingWith("trials must be from 0 to");
        assertThatThrownBy(() -> simulation.run(1, Long.MAX_VALUE)).hasMessageStartingWith("trials must be");
        assertThatThrownBy(() -> simulation.runRange(1, 5, 4)).hasMessageStartingWith("to must be from 5 to");
        assertThatThrownBy(() -> simulation.withThreads(0)).hasMessageStartingWith("threads must be from 1 to");
    }
}
