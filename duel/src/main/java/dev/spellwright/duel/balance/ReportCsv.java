package dev.spellwright.duel.balance;

import dev.spellwright.core.text.Text;
import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import dev.spellwright.json.Csv;
import io.vavr.Function3;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A report as one row for each figure. */
final class ReportCsv {
    private static final Seq<String> HEADINGS =
            List.of("figure", "side", "rival", "of", "value", "low", "high", "play", "games", "verdict");

    private ReportCsv() {}

    static String of(BalanceReport report) {
        return Csv.write(report.matchups()
                .flatMap(ReportCsv::rows)
                .appendAll(report.spells().flatMap(ReportCsv::rows))
                .appendAll(report.curve().toList().flatMap(ReportCsv::rows))
                .prepend(HEADINGS));
    }

    private static Seq<Seq<String>> rows(Matchup matchup) {
        Function3<String, String, Figure, Seq<String>> row =
                (name, of, figure) -> row(List.of(name, matchup.side(), matchup.rival(), of), figure, "");
        return List.of("overall", "going first", "going second")
                .zip(List.of(matchup.overall(), matchup.goingFirst(), matchup.goingSecond()))
                .flatMap(order -> List.of(
                        row.apply("wins", order._1, order._2.wins()),
                        row.apply("draws", order._1, order._2.draws()),
                        row.apply("losses", order._1, order._2.losses()),
                        row.apply("score", order._1, order._2.score())))
                .append(row.apply("first move", "overall", matchup.firstMove()))
                .append(row.apply("rounds", "overall", matchup.rounds()))
                .appendAll(matchup.lengths()
                        .map(length -> row.apply("ends in round", Wording.rounds(length), length.chance())));
    }

    private static Seq<Seq<String>> rows(SpellValue spell) {
        String verdict = spell.verdict().summary();
        return List.of(
                row(List.of("casts", spell.duelist(), "", spell.spell()), spell.casts(), verdict),
                row(List.of("loss", spell.duelist(), "", spell.spell()), spell.loss(), verdict));
    }

    private static Seq<Seq<String>> rows(Curve curve) {
        String name = "score by " + curve.name() + "." + curve.number();
        return curve.points()
                .map(point ->
                        row(List.of(name, curve.duelist(), "", Integer.toString(point.value())), point.score(), ""));
    }

    private static Seq<String> row(Seq<String> what, Figure figure, String verdict) {
        return what.map(Text::oneLine)
                .appendAll(
                        List.of(figure.value(), figure.low(), figure.high()).map(each -> Wording.plain(each, figure)))
                .appendAll(List.of(figure.play().summary(), Long.toString(figure.games()), verdict));
    }
}
