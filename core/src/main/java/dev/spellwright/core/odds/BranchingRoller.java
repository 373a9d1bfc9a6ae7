package dev.spellwright.core.odds;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rolling.Metered;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The roller of exact odds: it runs a rule once for each branch, depth first, replaying the choices made above. */
final class BranchingRoller<T> implements Roller, Metered {
    private static final long WORK_OF_A_ROLL = 20;
    private static final int REMEMBERED_STATES = 2000;

    /** A point of chance on the current path, with what its finished branches gave. */
    private static final class Fork<T> {
        final Distribution<?> odds;
        final Sum<T> below = new Sum<>();
        int taken;

        Fork(Distribution<?> odds) {
            this.odds = odds;
        }

        BigInteger weight() {
            return odds.weights[taken];
        }
    }

    private final Meter meter;
    private final long workOfARun;
    private final List<Fork<T>> path = new ArrayList<>();
    private int depth;

    private BranchingRoller(Meter meter, long workOfARun) {
        this.meter = meter;
        this.workOfARun = workOfARun;
    }

    static <T> Distribution<T> explore(Function<Roller, T> rule, Meter meter, long workOfARun) {
        return new BranchingRoller<T>(meter, workOfARun).explore(rule);
    }

    private Distribution<T> explore(Function<Roller, T> rule) {
        while (true) {
            depth = 0;
            T value = rule.apply(this);
            meter.spend(workOfARun);
            if (depth != path.size()) {
                throw new IllegalStateException("The rule took another course on the same dice; it must be pure.");
            }
            if (path.isEmpty()) {
                return Distribution.certain(value);
            }
            Fork<T> fork = path.get(path.size() - 1);
            fork.below.add(value, fork.weight());
            while (++fork.taken == fork.odds.weights.length) {
                Distribution<T> finished = fork.below.over(fork.odds.total);
                path.remove(path.size() - 1);
                if (path.isEmpty()) {
                    return finished;
                }
                fork = path.get(path.size() - 1);
                meter.spend(Chain.workOfMerging(finished, fork.weight()));
                fork.below.addAll(finished, fork.weight());
            }
        }
    }

    @Override
    public void spend(long units) {
        meter.spend(units);
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        return choose(pool::odds);
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        return choose(() -> dice.odds().getOrElseThrow(Stop::new));
    }

    @Override
    public <U> U repeat(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        return choose(() -> loop(start, limit, done, pass, (state, passes) -> state));
    }

    @Override
    public <U> Repeated<U> repeatTimed(U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass) {
        return choose(() -> loop(start, limit, done, pass, Repeated::new));
    }

    private <U, E> Distribution<E> loop(
            U start, int limit, Predicate<U> done, BiFunction<U, Roller, U> pass, Chain.Ending<U, E> ending) {
        // A pass depends on its state alone, so a state that comes round again is not explored again.
        Map<U, Distribution<U>> known = new HashMap<>();
        Function<U, Distribution<U>> explored = state -> {
            // Loops whose states never recur would otherwise keep every one.
            if (known.size() == REMEMBERED_STATES) {
                known.clear();
            }
            return known.computeIfAbsent(
                    state, unseen -> explore(roller -> pass.apply(state, roller), meter, workOfARun));
        };
        return Chain.run(start, limit, done, explored, ending, meter);
    }

    @SuppressWarnings("unchecked") // A pure rule asks the same question at the same point of the same path.
    private <U> U choose(Supplier<Distribution<U>> odds) {
        meter.spend(WORK_OF_A_ROLL);
        if (depth == path.size()) {
            path.add(new Fork<>(odds.get()));
        }
        Fork<T> fork = path.get(depth++);
        return (U) fork.odds.values.get(fork.taken);
    }
}
