package dev.spellwright.cli;

import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import java.awt.AWTError;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Odds as a picture, one line for each expression. */
final class Chart {
    private static final int LEGEND_LENGTH = 40;
    private static final int MARKED_POINTS = 60;
    private static final int WIDTH = 960;

    private Chart() {}

    static void draw(Seq<Odds> all, Path file) throws IOException {
        System.setProperty("java.awt.headless", "true");
        requireFonts();
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(540)
                .theme(Styler.ChartTheme.Matlab)
                .title("Chance of each total")
                .xAxisTitle("Total")
                .yAxisTitle("Chance (%)")
                .build();
        chart.getStyler().setYAxisMin(0.0).setLocale(Locale.ROOT).setXAxisDecimalPattern("0");
        // Upright labels for whole numbers are packed until they touch.
        chart.getStyler().setXAxisLabelRotation(45);
        double highest = 0;
        for (Odds odds : all) {
            // A pixel can show only one point, so each stands for a run of totals, at their mean chance.
            Seq<Seq<Integer>> runs = odds.runs(WIDTH);
            Seq<Double> totals = runs.map(run -> run.average().get());
            Seq<Double> chances = runs.map(
                    run -> run.map(total -> 100 * odds.exact().chanceOf(total).toDouble())
                            .average()
                            .get());
            highest = Math.max(highest, chances.max().get());
            String name = Text.shorten(odds.name(), LEGEND_LENGTH);
            // Series must have distinct names, which shortening may undo.
            name += chart.getSeriesMap().containsKey(name) ? " #" + (all.indexOf(odds) + 1) : "";
            var series = chart.addSeries(name, totals.asJava(), chances.asJava());
            if (totals.size() > MARKED_POINTS) {
                series.setMarker(SeriesMarkers.NONE);
            }
        }
        // With no room above it, the flat line of one die gets no scale.
        chart.getStyler().setYAxisMax(highest * 1.05);
        Files.write(file, BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG));
    }

    /** Java has no way to ask, and fails in a different way for each thing that may be missing. */
    private static void requireFonts() {
        try {
            new Font(Font.SANS_SERIF, Font.PLAIN, 12).getStringBounds("0", new FontRenderContext(null, true, true));
        } catch (RuntimeException | InternalError | LinkageError | AWTError e) {
            throw new Failure("Cannot draw a chart: Java finds no fonts on this machine. Install fontconfig and a font,"
                    + " such as DejaVu, or use --format csv.");
        }
    }
}
