package dev.spellwright.duel.balance;

import dev.spellwright.core.simulation.Estimate;
import dev.spellwright.core.simulation.Tally;
import dev.spellwright.duel.balance.Figure.Play;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/**
 * A number for each trial, or one exact number. Trial {@code n} has the same dice in every variant, so samples are added
 * trial by trial, and the luck that they share drops out of a difference.
 */
final class Sample {
    /** The square of the 1.96 of a 95% interval. */
    private static final double Z_SQUARED = 3.8415;

    private static final int EXACT = Integer.MAX_VALUE;

    private final IntToDoubleFunction trial;
    private final int trials;
    private final int gamesInATrial;
    private final Play play;

    private Sample(IntToDoubleFunction trial, int trials, int gamesInATrial, Play play) {
        this.trial = trial;
        this.trials = trials;
        this.gamesInATrial = gamesInATrial;
        this.play = play;
    }

    static Sample exact(double value) {
        return new Sample(any -> value, EXACT, 0, Play.BEST);
    }

    static Sample of(Play play, int trials, IntToDoubleFunction trial) {
        return new Sample(trial, trials, 1, play);
    }

    /** Of samples that rest on the same play, over the trials that all of them have. */
    static Sample average(Seq<Sample> samples) {
        return combined(samples, n -> samples.foldLeft(0.0, (sum, each) -> sum + each.at(n)) / samples.size());
    }

    Sample minus(Sample other) {
        return combined(List.of(this, other), n -> at(n) - other.at(n));
    }

    /** The other side's score, given one side's. */
    Sample complement() {
        return new Sample(n -> 1 - at(n), trials, gamesInATrial, play);
    }

    /** The same numbers, resting on no games of their own. */
    Sample reused() {
        return new Sample(trial, trials, 0, play);
    }

    private static Sample combined(Seq<Sample> parts, IntToDoubleFunction trial) {
        return new Sample(
                trial,
                parts.map(part -> part.trials).min().get(),
                parts.foldLeft(0, (sum, part) -> sum + part.gamesInATrial),
                parts.head().play);
    }

    private double at(int number) {
        return trial.applyAsDouble(number);
    }

    Figure share() {
        return within(0, 1);
    }

    /** The normal interval, widened as Wilson's is for a chance, so that trials which all agree never look exact. */
    Figure within(double least, double most) {
        DoubleUnaryOperator clamped = value -> Math.max(least, Math.min(value, most));
        if (trials == EXACT) {
            double value = clamped.applyAsDouble(at(0));
            return new Figure(value, value, value, play, 0);
        }
        var counts = new java.util.HashMap<Double, Long>();
        for (int n = 0; n < trials; n++) {
            counts.merge(at(n), 1L, Long::sum);
        }
        Estimate mean = Tally.of(counts).meanOf(value -> value);
        double normal = mean.high() - mean.value();
        double unseen = Z_SQUARED / trials;
        double reach = Math.sqrt(normal * normal + unseen * unseen);
        return new Figure(
                clamped.applyAsDouble(mean.value()),
                clamped.applyAsDouble(mean.value() - reach),
                clamped.applyAsDouble(mean.value() + reach),
                play,
                (long) trials * gamesInATrial);
    }
}
