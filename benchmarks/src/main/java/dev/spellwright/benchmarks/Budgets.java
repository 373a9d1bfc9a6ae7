package dev.spellwright.benchmarks;

import dev.spellwright.bluvardy.Bluvardy;
import io.vavr.collection.List;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What JMH cannot measure, each in a JVM of its own: start-up, sizes, memory and strength of play. */
final class Budgets {
    private static final int RUNS = 5;
    private static final List<String> SYSTEMS = List.of("bluvardy", "fudge", "planeswalker");

    private Budgets() {}

    static void print() throws IOException, InterruptedException {
        line("an empty JVM", millis(probe("nothing")) + " ms");
        for (String system : SYSTEMS) {
            line("cold JVM to first cast, " + system, millis(probe("cast", system)) + " ms");
        }
        line("examples/run roll d20, built", millis(List.of("examples/run", "roll", "d20")) + " ms");
        String jar = Bluvardy.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        line("the bluvardy jar", new File(jar).length() / 1000 + " KB");
        line("the rhyme table", run(probe("rhymes")));
        for (String system : SYSTEMS) {
            line("heap over 10,000,000 actions, " + system, run(probe("marathon", system)));
        }
    }

    static void printOpponent(int games) throws IOException, InterruptedException {
        line("opponent against perfect play, reference duel", run(probe("perfect", Integer.toString(2 * games))));
        for (String system : SYSTEMS) {
            line(
                    "opponent against UCT, " + system,
                    run(probe("uct", "benchmarks/duels/" + system + ".yaml", Integer.toString(games))));
        }
    }

    private static void line(String what, String figure) {
        System.out.printf("%-46s %s%n", what, figure);
    }

    private static List<String> probe(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-cp", System.getProperty("java.class.path"), Probe.class.getName())
                .appendAll(List.of(args));
    }

    /** The median time of a whole process. */
    private static long millis(List<String> command) throws IOException, InterruptedException {
        List<Long> times = List.empty();
        for (int i = 0; i < RUNS; i++) {
            long start = System.nanoTime();
            run(command);
            times = times.prepend((System.nanoTime() - start) / 1_000_000);
        }
        return times.sorted().get(RUNS / 2);
    }

    private static String run(List<String> command) throws IOException, InterruptedException {
        Process process =
                new ProcessBuilder(command.asJava()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command.last() + " failed: " + output);
        }
        return output.strip();
    }
}
