package dev.spellwright.benchmarks;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each job in JMH the first time that it is asked for. */
final class Timings {
    /** A benchmark method, as "Class.method", on one input. */
    record Job(String method, String input) {}

    /** The median time and the allocation of one call. */
    record Timing(double nanos, double bytes) {}

    private final int forks;
    private final Map<Job, Timing> known = new HashMap<>();

    Timings(int forks) {
        this.forks = forks;
    }

    Timing of(Job job) {
        return known.computeIfAbsent(job, this::measure);
    }

    private Timing measure(Job job) {
        // Whole games are more code for the compiler to settle, and a simulation leaves it no core of its own.
        int warmups =
                job.method.startsWith("Studying") ? 25 : job.method.matches("(Casting|Solving|Crowding).*") ? 10 : 4;
        // One call of these takes seconds.
        boolean large = job.method.startsWith("Solving.solve");
        String heap = large ? "1g" : "256m";
        try {
            RunResult run = new Runner(new OptionsBuilder()
                            .include(Pattern.quote("." + job.method) + "$")
                            .param("input", job.input)
                            .mode(Mode.AverageTime)
                            .timeUnit(TimeUnit.NANOSECONDS)
                            .forks(forks)
                            .warmupIterations(large ? 1 : warmups)
                            .warmupTime(TimeValue.milliseconds(300))
                            .measurementIterations(large ? 3 : 5)
                            .measurementTime(TimeValue.milliseconds(300))
                            .jvmArgs("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch")
                            .addProfiler(GCProfiler.class)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle();
            var allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
            return new Timing(
                    run.getPrimaryResult().getStatistics().getPercentile(50),
                    allocation == null ? Double.NaN : allocation.getScore());
        } catch (RunnerException e) {
            throw new IllegalStateException(job + " failed", e);
        }
    }
}
