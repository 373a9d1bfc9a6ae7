package dev.spellwright.playground;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.IntDistribution;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/** The Dice tab: a formula's odds, cut down to what a chart can show, or one roll of it. */
final class Formulas {
    static final int MOST_RUNS = 300;

    /** A spread wider than this is charted without its thin tails, which would squeeze the rest into a spike. */
    private static final int WIDE = 40;

    private static final double TAIL = 0.0001;

    /** A double holds a whole number of up to 1,024 bits. */
    private static final int BITS = 1000;

    /** Totals from one to another, of which so many can happen. */
    private record Run(int from, int to, int count, BigInteger weight) {
        Run plus(int total, BigInteger more) {
            return new Run(from, total, count + 1, weight.add(more));
        }
    }

    private Formulas() {}

    /** A formula that parses gives its names even if it has no odds yet, so that the page can ask for their values. */
    static Either<Refusal, Answer> odds(String formula, Seq<String> settings) {
        return DiceExpression.parse(formula)
                .map(typed -> bind(typed, settings)
                        .flatMap(bound -> bound.odds().map(odds -> chart(bound, odds)))
                        .fold(fault -> Answer.of("fault", Answer.fault(fault)), chart -> Answer.of("odds", chart))
                        .with("names", typed.names()));
    }

    static Either<Refusal, Answer> roll(long seed, String formula, Seq<String> settings) {
        return DiceExpression.parse(formula)
                .flatMap(typed -> bind(typed, settings))
                .flatMap(bound -> bound.roll(Dice.seeded(seed)))
                .map(roll -> Answer.of("total", roll.total()).with("summary", roll.summary()));
    }

    private static Either<Refusal, DiceExpression> bind(DiceExpression typed, Seq<String> settings) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (Seq<String> setting :
                settings.grouped(2).filter(pair -> typed.names().contains(pair.head()))) {
            if (!setting.last().matches("[+-]?[0-9]{1,9}")) {
                return Either.left(PageReason.NOT_A_NUMBER.refuse(setting.head(), setting.last()));
            }
            values.put(setting.head(), Integer.valueOf(setting.last()));
        }
        return typed.bind(values);
    }

    private static Answer chart(DiceExpression dice, IntDistribution odds) {
        boolean wide = odds.values().size() > WIDE;
        int low = wide ? odds.quantile(TAIL) : odds.min();
        int high = wide ? odds.quantile(1 - TAIL) : odds.max();
        return Answer.of("name", Text.oneLine(dice.toString()))
                .with("mean", odds.mean().toDouble())
                .with("deviation", Math.sqrt(odds.variance().toDouble()))
                .with("min", odds.min())
                .with("max", odds.max())
                .with("low", low)
                .with("high", high)
                .with("runs", shares(runs(odds, low, high), odds.totalWeight()));
    }

    /** Each total alone if there are few. Otherwise each tail is one run, and the rest are runs of equal length. */
    private static Seq<Run> runs(IntDistribution odds, int low, int high) {
        boolean few = odds.values().size() <= MOST_RUNS;
        int length = few ? 1 : (odds.values().count(total -> total >= low && total <= high) - 1) / MOST_RUNS + 1;
        ArrayList<Run> runs = new ArrayList<>();
        odds.forEachWeight((total, weight) -> {
            int last = runs.size() - 1;
            boolean joins = !few
                    && last >= 0
                    && (total < low
                            || runs.get(last).from > high
                            || (total > low && total <= high && runs.get(last).count < length));
            if (joins) {
                runs.set(last, runs.get(last).plus(total, weight));
            } else {
                runs.add(new Run(total, total, 1, weight));
            }
        });
        return List.ofAll(runs);
    }

    private static Seq<Answer> shares(Seq<Run> runs, BigInteger all) {
        return runs.zipWith(
                runs.scanLeft(BigInteger.ZERO, (before, run) -> before.add(run.weight)),
                (run, before) -> Answer.of("from", run.from)
                        .with("to", run.to)
                        .with("count", run.count)
                        .with("exactly", share(run.weight, all))
                        .with("atLeast", share(all.subtract(before), all))
                        .with("atMost", share(before.add(run.weight), all)));
    }

    /** A fraction would first be put in lowest terms, which takes longer than finding the odds did. */
    private static double share(BigInteger part, BigInteger all) {
        int excess = Math.max(0, all.bitLength() - BITS);
        return part.shiftRight(excess).doubleValue() / all.shiftRight(excess).doubleValue();
    }
}
