package dev.spellwright.duel.balance;

import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Ends;
import dev.spellwright.duel.balance.BalanceReport.Length;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.Point;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import dev.spellwright.duel.balance.Figure.Play;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.math.BigDecimal;
import java.util.function.DoubleFunction;

/** How figures read, in the terminal and on the page alike. Shares show as percentages, and their differences as points. */
final class Wording {
    static final String SCORE = "A score is the chance of winning plus half the chance of a draw.";

    private Wording() {}

    static String percent(double share) {
        return decimal(100 * share, 1) + "%";
    }

    static String points(double share) {
        String shown = decimal(100 * share, 1);
        return (share > 0 && !shown.equals("0.0") ? "+" : "") + shown;
    }

    static String number(double value) {
        return decimal(value, 2);
    }

    /** Never with a minus before 0. */
    static String decimal(double value, int places) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places)
                .toPlainString();
    }

    /** For a program to read, with no more places than mean anything. */
    static String plain(double value, Figure figure) {
        return decimal(value, figure.isExact() ? 9 : 4).replaceFirst("\\.?0+$", "");
    }

    /** Empty for an exact figure. */
    static String interval(Figure figure, DoubleFunction<String> unit) {
        return figure.isExact()
                ? ""
                : unit.apply(figure.low()).replace("%", "") + " to "
                        + unit.apply(figure.high()).replace("%", "");
    }

    static String inFull(Figure figure, DoubleFunction<String> unit) {
        return unit.apply(figure.value()) + (figure.isExact() ? "" : " (" + interval(figure, unit) + ")");
    }

    /** What some figures rest on. */
    static String basis(Seq<Figure> figures) {
        return figures.distinctBy(figure -> Tuple.of(figure.play(), figure.isExact()))
                .map(kind -> kind.isExact()
                        ? "exact, under best play"
                        : "from " + games(figures.filter(figure -> !figure.isExact())) + " games of "
                                + (kind.play() == Play.BEST ? "best play" : "the computer against itself")
                                + ", with 95% intervals")
                .mkString(", or else ");
    }

    private static String games(Seq<Figure> figures) {
        Seq<Long> counts = figures.map(Figure::games).sorted();
        return counts.head().equals(counts.last()) ? counts.head().toString() : counts.head() + " to " + counts.last();
    }

    static String basis(Matchup matchup) {
        String scores = basis(List.of(matchup.overall().score()));
        String rest = basis(List.of(matchup.overall().wins()));
        return scores.equals(rest)
                ? "Figures are " + rest + "."
                : "Scores are " + scores + ". The rest is " + rest + ".";
    }

    static String basisOfSpells(Seq<SpellValue> spells) {
        return "Casts are " + basis(spells.map(SpellValue::casts)) + ". Each loss is "
                + basis(spells.map(SpellValue::loss)) + ".";
    }

    static String basis(Curve curve) {
        return "Each score is " + basis(curve.points().map(Point::score)) + ".";
    }

    static String title(Curve curve) {
        return curve.duelist() + "'s score by " + (curve.name().equals(curve.duelist()) ? "" : curve.name() + "'s ")
                + numberOf(curve);
    }

    static String numberOf(Curve curve) {
        return curve.number().replace("hitPoints", "hit points");
    }

    static String rounds(Length length) {
        return length.from() + (length.to() > length.from() ? " to " + length.to() : "");
    }

    /** The three ways to look at a matchup, each with its label. */
    static Seq<Tuple2<String, Ends>> orders(Matchup matchup) {
        return List.of(
                Tuple.of("Either first", matchup.overall()),
                Tuple.of(matchup.side() + " first", matchup.goingFirst()),
                Tuple.of(matchup.rival() + " first", matchup.goingSecond()));
    }

    /** Each duelist's spells, the most missed first. */
    static Seq<Seq<SpellValue>> byDuelist(Seq<SpellValue> spells) {
        return spells.groupBy(SpellValue::duelist)
                .values()
                .map(own -> own.sortBy(spell -> -spell.loss().value()));
    }
}
