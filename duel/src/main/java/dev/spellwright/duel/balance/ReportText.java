package dev.spellwright.duel.balance;

import dev.spellwright.core.text.Text;
import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import io.vavr.collection.CharSeq;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A report as tables for a terminal. */
final class ReportText {
    private final StringBuilder out = new StringBuilder();

    private ReportText() {}

    static String of(BalanceReport report) {
        ReportText text = new ReportText();
        text.line("Balance of a " + report.system() + " duel, with seed " + report.seed() + ". " + Wording.SCORE);
        report.matchups().forEach(text::matchup);
        if (!report.spells().isEmpty()) {
            text.spells(report.spells());
        }
        report.curve().forEach(text::curve);
        return text.out.toString();
    }

    private void matchup(Matchup matchup) {
        line("");
        line(matchup.side() + " against " + matchup.rival());
        table(
                List.of("", matchup.side() + " wins", "Draw", matchup.rival() + " wins", matchup.side() + "'s score"),
                Wording.orders(matchup)
                        .map(order -> List.of(order._2.wins(), order._2.draws(), order._2.losses(), order._2.score())
                                .map(figure -> Wording.inFull(figure, Wording::percent))
                                .prepend(order._1)));
        line("  Going first is worth " + Wording.inFull(matchup.firstMove(), Wording::points) + " points of score.");
        line("  A duel lasts " + Wording.inFull(matchup.rounds(), Wording::number) + " rounds on average.");
        line("  " + Wording.basis(matchup));
    }

    private void spells(Seq<SpellValue> spells) {
        for (Seq<SpellValue> own : Wording.byDuelist(spells)) {
            line("");
            line(own.head().duelist() + "'s spells");
            table(
                    List.of("Spell", "Casts in a duel", "Points lost without it", "Verdict"),
                    own.map(spell -> List.of(
                            spell.spell(),
                            Wording.inFull(spell.casts(), Wording::number),
                            Wording.inFull(spell.loss(), Wording::points),
                            spell.verdict().summary())));
        }
        line("  " + Wording.basisOfSpells(spells));
    }

    private void curve(Curve curve) {
        line("");
        line(Wording.title(curve));
        table(
                List.of(Wording.numberOf(curve), "Score"),
                curve.points()
                        .map(point -> List.of(
                                Integer.toString(point.value()), Wording.inFull(point.score(), Wording::percent))));
        line("  " + Wording.basis(curve));
    }

    private void table(Seq<String> headings, Seq<Seq<String>> body) {
        Seq<Seq<String>> rows = body.prepend(headings).map(row -> row.map(Text::oneLine));
        Seq<Integer> widths = List.range(0, headings.size())
                .map(column -> rows.map(row -> row.get(column).length()).max().get());
        for (Seq<String> row : rows) {
            line(row.zipWith(widths, (cell, width) -> CharSeq.of(cell).padTo(width, ' '))
                    .mkString("  ", "   ", "")
                    .replaceFirst(" ++$", ""));
        }
    }

    private void line(String text) {
        out.append(Text.oneLine(text)).append('\n');
    }
}
