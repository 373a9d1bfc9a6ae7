package dev.spellwright.core.engine;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.WeightSum;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.graph.Chain;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The roller of exact odds: it runs a rule once for each branch, depth first, replaying the choices made above. */
public final class BranchingRoller<T> implements Roller {
    /** Which totals of a roll that has a gist are followed. */
    public enum Following {
        EVERY_TOTAL,
        /** Every total, but only the quickest way through a timed loop, for when nothing will read the time. */
        EVERY_TOTAL_UNTIMED,
        LOWEST_OF_A_GIST,
        HIGHEST_OF_A_GIST
    }

    private static final long WORK_OF_A_ROLL = 20;
    private static final long WORK_OF_A_MERGE = 25;

    /** A point of chance on the current path, with what its finished branches gave. */
    private static final class Fork<T> {
        final Weights<?> odds;
        final WeightSum<T> below = new WeightSum<>();
        int taken;

        Fork(Weights<?> odds) {
            this.odds = odds;
        }

        BigInteger weight() {
            return odds.weight(taken);
        }
    }

    private final Explorer explorer;
    private final Meter meter;
    private final long workOfARun;
    private final java.util.List<Fork<T>> path = new ArrayList<>();
    private int depth;
    private Following following = Following.EVERY_TOTAL;
    private boolean skippedTotals;

    BranchingRoller(Explorer explorer, Meter meter, long workOfARun) {
        this.explorer = explorer;
        this.meter = meter;
        this.workOfARun = workOfARun;
    }

    /** Counts work that a roller cannot see, if it is one that counts. */
    public static void charge(Roller roller, java.util.function.LongSupplier work) {
        if (roller instanceof BranchingRoller<?> branching) {
            branching.meter.spend(work.getAsLong());
        }
    }

    /** Set it before the first roll. */
    public static void follow(Roller roller, Following following) {
        ((BranchingRoller<?>) roller).following = following;
    }

    public boolean hasSkippedTotals() {
        return skippedTotals;
    }

    Weights<T> explore(Function<Roller, T> rule) {
        while (true) {
            depth = 0;
            T value = rule.apply(this);
            meter.spend(workOfARun);
            if (depth != path.size()) {
                throw new IllegalStateException("The rule took another course on the same dice; it must be pure.");
            }
            if (path.isEmpty()) {
                return Weights.certain(value);
            }
            Fork<T> fork = path.get(path.size() - 1);
            fork.below.add(value, fork.weight());
            while (++fork.taken == fork.odds.size()) {
                Weights<T> finished = fork.below.over(fork.odds.total());
                path.remove(path.size() - 1);
                if (path.isEmpty()) {
                    return finished;
                }
                fork = path.get(path.size() - 1);
                meter.spend(finished.size() * (WORK_OF_A_MERGE + words(finished.total()) * words(fork.weight()) / 2));
                fork.below.addAll(finished, fork.weight());
            }
        }
    }

    private static long words(BigInteger number) {
        return number.bitLength() / Integer.SIZE + 3L;
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        return choose(() -> explorer.oddsOf(pool));
    }

    @Override
    public int roll(String who, String why, Pool pool, IntUnaryOperator gist) {
        boolean byGist = following == Following.LOWEST_OF_A_GIST || following == Following.HIGHEST_OF_A_GIST;
        return byGist ? choose(() -> byGist(pool, gist)) : roll(who, why, pool);
    }

    private Weights<Integer> byGist(Pool pool, IntUnaryOperator gist) {
        Weights<Integer> totals = explorer.oddsOf(pool);
        meter.spend(WORK_OF_A_MERGE * totals.size());
        Map<Integer, Integer> followed = new HashMap<>();
        WeightSum<Integer> merged = new WeightSum<>();
        for (int i = 0; i < totals.size(); i++) {
            int index = following == Following.LOWEST_OF_A_GIST ? i : totals.size() - 1 - i;
            Integer total = totals.value(index);
            Integer first = followed.putIfAbsent(gist.applyAsInt(total), total);
            merged.add(first == null ? total : first, totals.weight(index));
        }
        skippedTotals |= merged.size() < totals.size();
        return merged.over(totals.total());
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        return choose(() -> explorer.oddsOf(dice, meter));
    }

    @Override
    public <U> U repeat(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        return choose(() -> loop(start, limit, done, pass, (state, passes) -> state));
    }

    @Override
    public <U> Repeated<U> repeatTimed(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        if (following == Following.EVERY_TOTAL) {
            return choose(() -> loop(start, limit, done, pass, Repeated::new));
        }
        // The time taken is a detail, so the quickest way to each last state stands for them all.
        return choose(() -> {
            Map<U, Repeated<U>> quickest = new HashMap<>();
            return loop(
                    start,
                    limit,
                    done,
                    pass,
                    (state, passes) -> quickest.computeIfAbsent(state, first -> new Repeated<>(first, passes)));
        });
    }

    private <U, E> Weights<E> loop(
            U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass, BiFunction<U, Integer, E> ending) {
        var graph = new RuleGraph<U, BiFunction<U, Roller, U>>(
                explorer, workOfARun, Graph.Visits.MANY, (state, move, roller) -> move.apply(state, roller));
        return Chain.run(
                graph,
                start,
                new Chain.Walker<>() {
                    @Override
                    public @Nullable BiFunction<U, Roller, U> next(U state, int passes) {
                        return passes >= limit || done.test(state) ? null : pass;
                    }

                    @Override
                    public E ending(U state, int passes) {
                        return ending.apply(state, passes);
                    }

                    @Override
                    public RuntimeException refused(U state, BiFunction<U, Roller, U> move, int passes) {
                        return new IllegalStateException("A pass cannot be refused.");
                    }
                },
                meter);
    }

    @SuppressWarnings("unchecked") // A pure rule asks the same question at the same point of the same path.
    private <U> U choose(Supplier<Weights<U>> odds) {
        meter.spend(WORK_OF_A_ROLL);
        if (depth == path.size()) {
            path.add(new Fork<>(odds.get()));
        }
        Fork<T> fork = path.get(depth++);
        return (U) fork.odds.value(fork.taken);
    }
}
