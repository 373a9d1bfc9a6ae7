package dev.spellwright.duel.balance;

import static dev.spellwright.duel.balance.Html.shape;
import static dev.spellwright.duel.balance.Html.tag;

import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Ends;
import dev.spellwright.duel.balance.BalanceReport.Length;
import dev.spellwright.duel.balance.BalanceReport.Point;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** A report's charts as inline SVG, which the page's style sheet colors. Each figure in one is also in a table. */
final class Charts {
    // The frame of a chart with axes.
    private static final double LEFT = 48;
    private static final double RIGHT = 840;
    private static final double TOP = 12;
    private static final double BOTTOM = 172;

    /** The width of a bar in a table's cell. */
    private static final double BAR = 160;

    private static final int MOST_LABELS = 16;

    private Charts() {}

    /** Wins, draws and losses side by side. */
    static Html ends(Ends ends) {
        double won = BAR * ends.wins().value();
        double lost = BAR * ends.losses().value();
        return inCell(
                box("draw", 0, BAR, 2, 16),
                box("side", 0, won, 2, 16),
                box("rival", BAR - lost, BAR, 2, 16),
                line("half", BAR / 2, 0, BAR / 2, 18));
    }

    /** A bar from 0 with its interval, on a scale that has room for all of its column. */
    static Html bar(Figure figure, Seq<Figure> column, String color) {
        double least = Math.min(0, column.map(Figure::low).min().get());
        double most = Math.max(0.1, column.map(Figure::high).max().get());
        DoubleUnaryOperator x = value -> 1 + (BAR - 2) * (value - least) / (most - least);
        double zero = x.applyAsDouble(0);
        double end = x.applyAsDouble(figure.value());
        return inCell(
                box(color, Math.min(zero, end), Math.max(zero, end), 3, 15),
                line("axis", zero, 0, zero, 18),
                line("interval", x.applyAsDouble(figure.low()), 9, x.applyAsDouble(figure.high()), 9));
    }

    static Html lengths(Seq<Length> lengths) {
        double tallest = lengths.map(length -> length.chance().high()).max().get();
        double step =
                List.of(0.02, 0.05, 0.1, 0.25).find(each -> 4 * each >= tallest).getOrElse(0.25);
        double most = step * Math.ceil(tallest / step);
        double width = (RIGHT - LEFT) / lengths.size();
        int every = (lengths.size() - 1) / MOST_LABELS + 1;
        return framed(
                "The chance that a duel ends in each round", "Round", most, step, lengths.zipWithIndex((length, i) -> {
                    double middle = LEFT + (i + 0.5) * width;
                    Figure chance = length.chance();
                    return tag(
                            "g",
                            tag(
                                    "title",
                                    "Round " + Wording.rounds(length) + ": "
                                            + Wording.inFull(chance, Wording::percent)),
                            box("side", middle - 0.38 * width, middle + 0.38 * width, y(chance.value(), most), BOTTOM),
                            line("interval", middle, y(chance.low(), most), middle, y(chance.high(), most)),
                            Option.when(i % every == 0, label("under", middle, BOTTOM + 17, length.from())));
                }));
    }

    static Html curve(Curve curve) {
        Seq<Point> points = curve.points();
        double first = points.head().value();
        double span = points.last().value() - first;
        ToDoubleFunction<Point> x =
                point -> LEFT + 20 + (RIGHT - LEFT - 40) * (span == 0 ? 0.5 : (point.value() - first) / span);
        Function<ToDoubleFunction<Figure>, Seq<String>> along =
                height -> points.map(point -> Wording.decimal(x.applyAsDouble(point), 1) + ","
                        + Wording.decimal(y(height.applyAsDouble(point.score()), 1), 1));
        int every = (points.size() - 1) / MOST_LABELS + 1;
        return framed(
                "The score at each value",
                Wording.numberOf(curve),
                1,
                0.25,
                List.of(
                                line("half", LEFT, y(0.5, 1), RIGHT, y(0.5, 1)),
                                tag(along.apply(Figure::high)
                                        .appendAll(along.apply(Figure::low).reverse())
                                        .mkString("polygon class=\"band\" points=\"", " ", "\"")),
                                tag(along.apply(Figure::value)
                                        .mkString("polyline class=\"curve\" points=\"", " ", "\"")))
                        .appendAll(points.zipWithIndex((point, i) -> tag(
                                "g",
                                tag("title", point.value() + ": " + Wording.inFull(point.score(), Wording::percent)),
                                tag(shape(
                                        "circle class=\"side\"",
                                        "cx",
                                        x.applyAsDouble(point),
                                        "cy",
                                        y(point.score().value(), 1),
                                        "r",
                                        4)),
                                Option.when(
                                        i % every == 0,
                                        label("under", x.applyAsDouble(point), BOTTOM + 17, point.value()))))));
    }

    private static double y(double share, double most) {
        return BOTTOM - (BOTTOM - TOP) * share / most;
    }

    private static Html framed(String title, String axis, double most, double step, Seq<Html> marks) {
        Seq<Html> grid = List.rangeClosed(0, (int) Math.round(most / step))
                .flatMap(i -> List.of(
                        line(i == 0 ? "axis" : "grid", LEFT, y(i * step, most), RIGHT, y(i * step, most)),
                        label("beside", LEFT - 8, y(i * step, most) + 4, Math.round(100 * i * step) + "%")));
        return tag(
                "svg class=\"chart\" viewBox=\"0 0 850 214\" role=\"img\"",
                tag("title", title),
                grid,
                marks,
                label("under", (LEFT + RIGHT) / 2, BOTTOM + 37, axis));
    }

    private static Html inCell(Html... marks) {
        return tag(
                "svg class=\"bar\" viewBox=\"0 0 160 18\" preserveAspectRatio=\"none\" aria-hidden=\"true\"",
                List.of(marks));
    }

    private static Html box(String color, double left, double right, double top, double bottom) {
        return tag(shape(
                "rect class=\"" + color + "\"", "x", left, "y", top, "width", right - left, "height", bottom - top));
    }

    private static Html line(String style, double x1, double y1, double x2, double y2) {
        return tag(shape("line class=\"" + style + "\"", "x1", x1, "y1", y1, "x2", x2, "y2", y2));
    }

    private static Html label(String place, double x, double y, Object text) {
        return tag(shape("text class=\"" + place + "\"", "x", x, "y", y), text);
    }
}
