package dev.spellwright.core.engine;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.graph.Branches;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Roller;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs rules down every branch, and remembers the odds of the dice that they roll. One thread at a time may use it. */
public final class Explorer {
    private static final int REMEMBERED_DICE = 1000;
    private static final long WORK_OF_A_TOTAL = 20;
    private static final long WORK_OF_BRANCHES = 200;

    private final Map<Object, Weights<Integer>> odds = new HashMap<>();

    /** What to throw to refuse the job that is exploring. */
    public static RuntimeException refusing(Refusal refusal) {
        return new Stop(refusal);
    }

    /** The odds of what a rule gives. */
    public <T> Weights<T> weigh(Meter meter, long workOfARun, Function<Roller, T> rule) {
        return new BranchingRoller<T>(this, meter, workOfARun).explore(rule);
    }

    /** The same, to be kept in a graph. Nothing is charged until the branches are. */
    public Branches explore(Meter meter, long workOfARun, long workOfKeepingOne, Function<Roller, Long> rule) {
        Meter own = new Meter(meter.left());
        Weights<Long> found = weigh(own, workOfARun, rule);
        return new Branches(found, own.spent() + WORK_OF_BRANCHES + workOfKeepingOne * found.size());
    }

    Weights<Integer> oddsOf(Pool pool) {
        return remembered(pool, pool::odds);
    }

    Weights<Integer> oddsOf(DiceExpression dice, Meter meter) {
        var limit = new WorkLimit(Math.max(meter.left(), WorkLimit.DEFAULT.units()));
        Weights<Integer> totals = remembered(dice, () -> dice.odds(limit).getOrElseThrow(Stop::new));
        meter.spend(WORK_OF_A_TOTAL * totals.size());
        return totals;
    }

    private Weights<Integer> remembered(Object dice, Supplier<IntDistribution> finding) {
        Weights<Integer> known = odds.get(dice);
        if (known == null) {
            if (odds.size() == REMEMBERED_DICE) {
                odds.clear();
            }
            known = weightsOf(finding.get());
            odds.put(dice, known);
        }
        return known;
    }

    private static Weights<Integer> weightsOf(IntDistribution distribution) {
        java.util.List<Integer> totals = new ArrayList<>();
        java.util.List<BigInteger> weights = new ArrayList<>();
        distribution.forEachWeight((total, weight) -> {
            totals.add(total);
            weights.add(weight);
        });
        return new Weights<>(totals, weights.toArray(new BigInteger[0]), distribution.totalWeight());
    }
}
