package dev.spellwright.cli;

import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.IntDistribution;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;

/** Odds as rows of text, in plain ASCII so that every terminal shows them. */
final class Histogram {
    private static final int WIDTH = 44;

    private record Row(String totals, Fraction chance, Fraction atLeast) {}

    private Histogram() {}

    static Seq<String> lines(Odds odds) {
        IntDistribution exact = odds.exact();
        Seq<Row> rows = rows(odds);
        double tallest = rows.map(Row::chance).max().get().toDouble();
        int labelWidth = rows.map(row -> row.totals.length())
                .append("total".length())
                .max()
                .get();
        String layout = "%" + labelWidth + "s  %6s  %8s  %s";
        return Vector.of(
                        String.format(
                                Locale.ROOT,
                                "%s: from %d to %d, mean %.3f, median %d, standard deviation %.3f",
                                odds.name(),
                                exact.min(),
                                exact.max(),
                                exact.mean().toDouble(),
                                exact.quantile(0.5),
                                Math.sqrt(exact.variance().toDouble())),
                        String.format(Locale.ROOT, layout, "total", "chance", "at least", ""))
                .appendAll(rows.map(row -> String.format(
                        Locale.ROOT,
                        layout,
                        row.totals,
                        row.chance.toPercent(),
                        row.atLeast.toPercent(),
                        "#".repeat((int) Math.round(WIDTH * row.chance.toDouble() / tallest)))))
                .map(String::stripTrailing);
    }

    /** Each row takes the same number of possible totals, and the first and last take the tails as well. */
    private static Seq<Row> rows(Odds odds) {
        IntDistribution exact = odds.exact();
        Seq<Seq<Integer>> groups = odds.runs(Odds.ROWS);
        return groups.zipWithIndex((group, index) -> {
            int least = index == 0 ? exact.min() : group.head();
            int most = index == groups.size() - 1 ? exact.max() : group.last();
            String totals = least == most ? Integer.toString(least) : least + " to " + most;
            return new Row(totals, odds.between(least, most), exact.atLeast(least));
        });
    }
}
