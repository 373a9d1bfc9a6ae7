package dev.spellwright.core.engine;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.WeightSum;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.engine.Shortcuts.Detail;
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
    private static final long WORK_OF_A_ROLL = 20;
    private static final long WORK_OF_A_MERGE = 25;

    /** The odds to follow in place of a shortcut, once a detail is read. */
    private record Fuller(Detail detail, Supplier<? extends Weights<?>> odds) {}

    /** A point of chance on the current path, with what its finished branches gave. */
    private static final class Fork<T> {
        final Weights<?> odds;
        final WeightSum<T> below = new WeightSum<>();
        final @Nullable Fuller fuller;
        int taken;

        Fork(Weights<?> odds, @Nullable Fuller fuller) {
            this.odds = odds;
            this.fuller = fuller;
        }

        BigInteger weight() {
            return odds.weight(taken);
        }
    }

    final Shortcuts shortcuts = new Shortcuts();

    private final Explorer explorer;
    private final Meter meter;
    private final long workOfARun;
    private final java.util.List<Fork<T>> path = new ArrayList<>();
    private int depth;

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

    Weights<T> explore(Function<Roller, T> rule) {
        while (true) {
            depth = 0;
            shortcuts.startRun();
            T value = rule.apply(this);
            meter.spend(workOfARun);
            if (depth != path.size()) {
                throw new IllegalStateException("The rule took another course on the same dice; it must be pure.");
            }
            if (undoesAShortcut()) {
                continue;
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

    private boolean undoesAShortcut() {
        for (int i = 0; i < path.size(); i++) {
            Fuller fuller = path.get(i).fuller;
            if (fuller != null && shortcuts.wasRead(fuller.detail)) {
                path.subList(i, path.size()).clear();
                path.add(new Fork<>(fuller.odds.get(), null));
                return true;
            }
        }
        return false;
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
        if (shortcuts.skipsTotals() && depth == path.size()) {
            Weights<Integer> totals = explorer.oddsOf(pool);
            meter.spend(WORK_OF_A_MERGE * totals.size());
            Weights<Integer> gists = shortcuts.byGist(totals, gist);
            path.add(new Fork<>(gists, gists.size() < totals.size() ? new Fuller(Detail.CHECKS, () -> totals) : null));
        }
        return roll(who, why, pool);
    }

    @Override
    public int rollForDetail(String who, String why, Pool pool, IntUnaryOperator gist) {
        return roll(who, why, pool, shortcuts.skipsDetails() ? total -> 0 : gist);
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        return choose(() -> explorer.oddsOf(dice, meter));
    }

    @Override
    public <U> U repeat(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        return choose(() -> loop(start, limit, limit, done, pass, (state, passes) -> state));
    }

    @Override
    public <U> Repeated<U> repeatTimed(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        Supplier<Weights<Repeated<U>>> timed = () -> loop(start, limit, 0, done, pass, Repeated::new);
        if (depth == path.size() && shortcuts.skipsTimes(limit)) {
            Map<U, Repeated<U>> quickest = new HashMap<>();
            BiFunction<U, Integer, Repeated<U>> ending =
                    (state, passes) -> quickest.computeIfAbsent(state, first -> new Repeated<>(first, passes));
            path.add(new Fork<>(loop(start, limit, limit, done, pass, ending), new Fuller(Detail.TIME, timed)));
        }
        return choose(timed);
    }

    private <U, E> Weights<E> loop(
            U start,
            int limit,
            int steadyUntil,
            Predicate<U> done,
            BiFunction<U, Roller, U> pass,
            BiFunction<U, Integer, E> ending) {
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

                    @Override
                    public int steadyUntil() {
                        return steadyUntil;
                    }
                },
                meter);
    }

    @SuppressWarnings("unchecked") // A pure rule asks the same question at the same point of the same path.
    private <U> U choose(Supplier<Weights<U>> odds) {
        meter.spend(WORK_OF_A_ROLL);
        if (depth == path.size()) {
            path.add(new Fork<>(odds.get(), null));
        }
        Fork<T> fork = path.get(depth++);
        return (U) fork.odds.value(fork.taken);
    }
}
