package dev.spellwright.benchmarks;

import dev.spellwright.benchmarks.Timings.Job;
import dev.spellwright.benchmarks.Timings.Timing;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Runs the benchmarks from the project's root, prints their tables and writes the ratios. */
public final class Report {
    private static final List<Job> ALONE = List.of(
            new Job("Paying.pay", "payable"),
            new Job("Paying.pay", "unpayable"),
            new Job("Paying.pay", "million"),
            new Job("Rhyming.judge", "known"),
            new Job("Rhyming.judge", "invented"),
            new Job("Casting.preview", "planeswalker"),
            new Job("Rhyming.suggest", "known"),
            new Job("Rolling.bindAndRoll", "1d20 + @mod"),
            new Job("Casting.choices", "fudge 2 12"),
            new Job("Casting.choices", "fudge 20 120"),
            new Job("Studying.exact", "4"));

    private Report() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> words = List.of(args);
        String wanted = words.remove("--quick").headOption().getOrElse("");
        Timings timings = new Timings(words.contains("--quick") ? 1 : 3);

        Map<String, Double> ratios = new LinkedHashMap<>();
        String layout = "%-26s %-22s %10s %10s %10s %8s %6s %s%n";
        System.out.printf(layout, "case", "input", "ours", "bytes", "other", "ratio", "goal", "");
        for (Comparison row : Comparison.all().filter(each -> each.name().contains(wanted))) {
            Timing ours = timings.of(row.ours());
            double other = row.other().applyAsDouble(timings);
            double ratio = other / ours.nanos();
            ratios.merge(row.name(), ratio, Math::min);
            System.out.printf(
                    layout,
                    row.name(),
                    row.ours().input(),
                    time(ours.nanos()),
                    Math.round(ours.bytes()),
                    time(other),
                    String.format(Locale.ROOT, "%.2f", ratio),
                    row.goal(),
                    ratio < row.goal() ? "MISSED" : "");
        }
        StringBuilder csv = new StringBuilder("case,ratio\n");
        ratios.forEach((name, ratio) -> csv.append(String.format(Locale.ROOT, "%s,%.3f\n", name, ratio)));
        Files.writeString(Path.of("benchmarks/target/ratios.csv"), csv);

        System.out.println();
        for (Job job : ALONE.filter(each -> each.method().contains(wanted))) {
            Timing timing = timings.of(job);
            System.out.printf(
                    layout,
                    job.method(),
                    job.input(),
                    time(timing.nanos()),
                    Math.round(timing.bytes()),
                    "",
                    "",
                    "",
                    "");
        }
        if ("opponent".contains(wanted)) {
            System.out.println();
            Budgets.printOpponent(words.contains("--quick") ? 4 : 60);
        }
        if ("budgets".contains(wanted)) {
            System.out.println();
            Budgets.print();
        }
    }

    private static String time(double nanos) {
        if (nanos < 1e3) {
            return String.format(Locale.ROOT, "%.1f ns", nanos);
        }
        return nanos < 1e6
                ? String.format(Locale.ROOT, "%.2f us", nanos / 1e3)
                : String.format(Locale.ROOT, "%.2f ms", nanos / 1e6);
    }
}
