package dev.spellwright.core.search;

import dev.spellwright.core.Described;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.simulation.Estimate;
import dev.spellwright.core.simulation.Tally;
import java.util.function.Predicate;

/** How a match ends for the first side. An exact figure is an estimate whose interval has no width. */
public sealed interface MatchResult extends Described {
    /** The chance that the first side's score passes a test. */
    Estimate chanceThat(Predicate<Fraction> test);

    /** The first side's average score. */
    Estimate score();

    /** The chance of a score above a half. */
    default Estimate wins() {
        return chanceThat(score -> score.compareTo(Fraction.HALF) > 0);
    }

    /** The chance of a score of a half. */
    default Estimate draws() {
        return chanceThat(Fraction.HALF::equals);
    }

    /** The chance of a score below a half. */
    default Estimate losses() {
        return chanceThat(score -> score.compareTo(Fraction.HALF) < 0);
    }

    /**
     * Found by running the rules down every branch.
     *
     * @param scores the odds of each score
     */
    record Exact(Distribution<Fraction> scores) implements MatchResult {
        @Override
        public Estimate chanceThat(Predicate<Fraction> test) {
            return certain(scores.chanceThat(test));
        }

        @Override
        public Estimate score() {
            return certain(scores.meanOf(score -> score));
        }

        @Override
        public String describe() {
            Distribution<Integer> ends = scores.map(score -> Integer.signum(score.compareTo(Fraction.HALF)));
            return "The first side wins " + ends.chanceOf(1).toPercent() + ", draws "
                    + ends.chanceOf(0).toPercent() + " and loses "
                    + ends.chanceOf(-1).toPercent() + ", by exact odds.";
        }

        private static Estimate certain(Fraction exact) {
            double value = exact.toDouble();
            return new Estimate(value, value, value);
        }
    }

    /**
     * Found by trials, as exact odds were too much work.
     *
     * @param scores how often each score came up
     */
    record Simulated(Tally<Fraction> scores) implements MatchResult {
        @Override
        public Estimate chanceThat(Predicate<Fraction> test) {
            return scores.chanceThat(test);
        }

        @Override
        public Estimate score() {
            return scores.meanOf(Fraction::toDouble);
        }

        @Override
        public String describe() {
            return "The first side wins " + wins().toPercent() + ", draws " + draws().toPercent() + " and loses "
                    + losses().toPercent() + ", in " + scores.trials() + " trials.";
        }
    }
}
