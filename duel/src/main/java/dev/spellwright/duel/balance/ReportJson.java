package dev.spellwright.duel.balance;

import dev.spellwright.core.text.Text;
import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Ends;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import io.vavr.collection.Seq;
import java.io.StringWriter;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A report as JSON on one line. */
final class ReportJson {
    private final JsonGenerator out;

    private ReportJson(JsonGenerator out) {
        this.out = out;
    }

    static String of(BalanceReport report) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
            new ReportJson(out).write(report);
        }
        // Terminal controls can stand only in strings, where their escapes mean the same.
        return Text.oneLine(text.toString()) + "\n";
    }

    private void write(BalanceReport report) {
        out.writeStartObject();
        out.writeStringProperty("system", report.system());
        // In quotes as in a save, since JavaScript would round it.
        out.writeStringProperty("seed", Long.toString(report.seed()));
        objects("matchups", report.matchups(), this::matchup);
        objects("spells", report.spells(), this::spell);
        report.curve().forEach(this::curve);
        out.writeEndObject();
    }

    private void matchup(Matchup matchup) {
        out.writeStringProperty("side", matchup.side());
        out.writeStringProperty("rival", matchup.rival());
        ends("overall", matchup.overall());
        ends("goingFirst", matchup.goingFirst());
        ends("goingSecond", matchup.goingSecond());
        figure("firstMove", matchup.firstMove());
        figure("rounds", matchup.rounds());
        objects("lengths", matchup.lengths(), length -> {
            out.writeNumberProperty("from", length.from());
            out.writeNumberProperty("to", length.to());
            figure("chance", length.chance());
        });
    }

    private void ends(String key, Ends ends) {
        out.writeObjectPropertyStart(key);
        figure("wins", ends.wins());
        figure("draws", ends.draws());
        figure("losses", ends.losses());
        figure("score", ends.score());
        out.writeEndObject();
    }

    private void spell(SpellValue spell) {
        out.writeStringProperty("duelist", spell.duelist());
        out.writeStringProperty("spell", spell.spell());
        out.writeStringProperty("effects", spell.effects().mkString("; "));
        figure("casts", spell.casts());
        figure("loss", spell.loss());
        out.writeStringProperty("verdict", spell.verdict().summary());
    }

    private void curve(Curve curve) {
        out.writeObjectPropertyStart("curve");
        out.writeStringProperty("name", curve.name());
        out.writeStringProperty("number", curve.number());
        out.writeStringProperty("duelist", curve.duelist());
        objects("points", curve.points(), point -> {
            out.writeNumberProperty("value", point.value());
            figure("score", point.score());
        });
        out.writeEndObject();
    }

    private void figure(String key, Figure figure) {
        out.writeObjectPropertyStart(key);
        out.writeName("value").writeNumber(Wording.plain(figure.value(), figure));
        out.writeName("low").writeNumber(Wording.plain(figure.low(), figure));
        out.writeName("high").writeNumber(Wording.plain(figure.high(), figure));
        out.writeStringProperty("play", figure.play().summary());
        out.writeName("games").writeNumber(Long.toString(figure.games()));
        out.writeEndObject();
    }

    private <T> void objects(String key, Seq<T> values, Consumer<T> keys) {
        out.writeArrayPropertyStart(key);
        for (T value : values) {
            out.writeStartObject();
            keys.accept(value);
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
