package dev.spellwright.duel.balance;

import static dev.spellwright.duel.balance.Html.tag;

import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** A report as one page. */
final class ReportPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <style>
            :root { color-scheme: light dark; --page: #f6f4ef; --card: #fff; --ink: #22212b; --soft: #63616f; --rule: #e4e1d8;
              --side: #3d6fc4; --rival: #d9822b; --draw: #b9b6ae; --dominant: #b93232; --useful: #257a52; --harmful: #8a4bb8 }
            @media (prefers-color-scheme: dark) { :root { --page: #17161c; --card: #22212a; --ink: #ecebf2; --soft: #a5a3b3;
              --rule: #383644; --side: #6f9df0; --rival: #eda052; --draw: #63616f; --dominant: #f28080; --useful: #5cc796; --harmful: #c399e6 } }
            body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif }
            main { max-width: 940px; margin: auto; padding: 28px 16px }
            h1, h2 { font-family: Georgia, serif; font-weight: 600; margin: 0 0 8px; overflow-wrap: anywhere }
            h3 { font-size: 15px; margin: 20px 0 4px }
            section { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; padding: 20px 24px; margin: 18px 0; overflow-x: auto }
            table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
            th, td { padding: 6px 8px; text-align: left; border-top: 1px solid var(--rule) }
            thead th { border: 0; color: var(--soft); font-size: 13px; vertical-align: bottom } th h3 { margin-bottom: 0; color: var(--ink) }
            td.figure { white-space: nowrap }
            small, .note, summary { color: var(--soft); font-size: 12.5px; font-weight: 400 }
            small { display: block }
            .tiles { display: flex; flex-wrap: wrap; gap: 12px; margin: 14px 0 }
            .tiles div { flex: 1 1 150px; background: var(--page); border-radius: 8px; padding: 10px 14px }
            .tiles .figure { display: block; font-size: 26px; font-weight: 600 }
            .verdict { border: 1px solid; border-radius: 99px; padding: 1px 9px; font-size: 12.5px; color: var(--soft) }
            .bar { display: block; width: 160px; height: 18px } .chart { width: 100%; min-width: 560px }
            .side { fill: var(--side); color: var(--side) } .rival { fill: var(--rival); color: var(--rival) }
            .draw, .unclear, .replaceable, .useless { fill: var(--draw) } .verdict.useless { color: var(--card); background: var(--soft) }
            .dominant { fill: var(--dominant); color: var(--dominant) } .useful { fill: var(--useful); color: var(--useful) }
            .harmful { fill: var(--harmful); color: var(--harmful) }
            .axis { stroke: var(--soft) } .grid { stroke: var(--rule) } .half { stroke: var(--ink); stroke-dasharray: 3 2 }
            .interval { stroke: var(--ink); stroke-width: 1.5 } .band { fill: var(--side); opacity: .2 }
            .curve { fill: none; stroke: var(--side); stroke-width: 2 }
            text { fill: var(--soft); font-size: 12px } .under { text-anchor: middle } .beside { text-anchor: end }
            </style>
            """;

    private ReportPage() {}

    static String of(BalanceReport report) {
        String title = "Balance of a " + report.system() + " duel";
        Html main = tag(
                "main",
                tag("h1", title),
                note(Wording.SCORE + " Small figures are 95% intervals. The seed is " + report.seed() + "."),
                report.matchups().map(ReportPage::matchup),
                Option.when(!report.spells().isEmpty(), () -> spells(report.spells())),
                report.curve().map(ReportPage::curve));
        return HEAD + tag("title", title) + "</head>\n" + tag("body", main) + "</html>\n";
    }

    private static Html matchup(Matchup matchup) {
        String score = matchup.side() + "'s score";
        return tag(
                "section",
                tag(
                        "h2",
                        tag("span class=\"side\"", matchup.side()),
                        " against ",
                        tag("span class=\"rival\"", matchup.rival())),
                tag(
                        "div class=\"tiles\"",
                        tile(score, matchup.overall().score(), Wording::percent),
                        tile("Points for going first", matchup.firstMove(), Wording::points),
                        tile("Rounds in a duel", matchup.rounds(), Wording::number)),
                table(
                        List.of("Order", "", matchup.side() + " wins", "Draw", matchup.rival() + " wins", score),
                        Wording.orders(matchup)
                                .map(order -> tag(
                                        "tr",
                                        tag("th", order._1),
                                        tag("td", Charts.ends(order._2)),
                                        List.of(order._2.wins(), order._2.draws(), order._2.losses(), order._2.score())
                                                .map(figure -> cell(figure, Wording::percent))))),
                tag("h3", "When it ends"),
                Charts.lengths(matchup.lengths()),
                folded(
                        "Round",
                        "Chance",
                        matchup.lengths().map(length -> Tuple.of(Wording.rounds(length), length.chance()))),
                note(Wording.basis(matchup)));
    }

    private static Html spells(Seq<SpellValue> spells) {
        Seq<Figure> casts = spells.map(SpellValue::casts);
        Seq<Figure> losses = spells.map(SpellValue::loss);
        Function<SpellValue, Html> row = spell -> tag(
                "tr",
                tag(
                        "th",
                        spell.spell(),
                        tag(
                                "small",
                                spell.effects().isEmpty()
                                        ? "no effects"
                                        : spell.effects().mkString("; "))),
                cell(spell.casts(), Wording::number),
                tag("td", Charts.bar(spell.casts(), casts, "side")),
                cell(spell.loss(), Wording::points),
                tag("td", Charts.bar(spell.loss(), losses, spell.verdict().summary())),
                tag(
                        "td",
                        tag(
                                "span class=\"verdict " + spell.verdict().summary() + "\"",
                                spell.verdict().summary())));
        return tag(
                "section",
                tag("h2", "What each spell is worth"),
                note(
                        "Each spell is taken from its owner in turn, and the duel is played again without it. A useless spell is"
                                + " hardly cast. A replaceable one is cast, but little missed. A harmful one holds up better spells, or"
                                + " the computer misplays it. An unclear one needs more effort to judge."),
                tag(
                        "table",
                        Wording.byDuelist(spells)
                                .map(own -> List.of(
                                        tag(
                                                "thead",
                                                tag(
                                                        "tr",
                                                        tag(
                                                                "th",
                                                                tag(
                                                                        "h3",
                                                                        own.head()
                                                                                .duelist())),
                                                        tag("th colspan=\"2\"", "Casts in a duel"),
                                                        tag("th colspan=\"2\"", "Points lost without it"),
                                                        tag("th", "Verdict"))),
                                        tag("tbody", own.map(row))))),
                note(Wording.basisOfSpells(spells)));
    }

    private static Html curve(Curve curve) {
        return tag(
                "section",
                tag("h2", Wording.title(curve)),
                Charts.curve(curve),
                folded(
                        Wording.numberOf(curve),
                        "Score",
                        curve.points().map(point -> Tuple.of(Integer.toString(point.value()), point.score()))),
                note(Wording.basis(curve)));
    }

    private static Html folded(String what, String share, Seq<Tuple2<String, Figure>> rows) {
        return tag(
                "details",
                tag("summary", "As a table"),
                table(
                        List.of(what, share),
                        rows.map(row -> tag("tr", tag("th", row._1), cell(row._2, Wording::percent)))));
    }

    private static Html table(Seq<String> headings, Seq<Html> rows) {
        return tag("table", tag("thead", tag("tr", headings.map(heading -> tag("th", heading)))), tag("tbody", rows));
    }

    private static Html tile(String name, Figure figure, DoubleFunction<String> unit) {
        return tag("div", name, figure("span", figure, unit));
    }

    private static Html cell(Figure figure, DoubleFunction<String> unit) {
        return figure("td", figure, unit);
    }

    private static Html figure(String element, Figure figure, DoubleFunction<String> unit) {
        return tag(
                element + " class=\"figure\"",
                unit.apply(figure.value()),
                tag("small", figure.isExact() ? "exact" : Wording.interval(figure, unit)));
    }

    private static Html note(String text) {
        return tag("p class=\"note\"", text);
    }
}
