package dev.spellwright.cli;

import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

@Command(
        name = "odds",
        description = "Gives the exact odds of one or several dice expressions.",
        footer = {
            "  spellwright odds 4d6kh3",
            "  spellwright odds \"2d6 + 3\" --format csv",
            "  spellwright odds 2d20kh1 1d20+3 --chart odds.png"
        })
final class OddsCommand extends PrintingCommand {
    private static final int QUOTED = 60;

    enum Format {
        TEXT,
        CSV,
        JSON
    }

    @Parameters(arity = "1..*", paramLabel = "EXPR", description = "The dice. Put quotes round one that has spaces.")
    List<String> expressions = List.of();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (a histogram, the default), csv or json.")
    Format format = Format.TEXT;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draws the odds in a .png file.")
    @Nullable
    Path chart;

    @Option(names = "--work-limit", paramLabel = "N", description = "Allows N times the usual work, of about a second.")
    int workLimit = 1;

    @Mixin
    NamedValues names = new NamedValues();

    @Override
    public void run() {
        expressions.forEach(word -> require(!word.matches("--[a-z]{3}.*"), "Unknown option: " + word));
        require(workLimit >= 1, "--work-limit must be 1 or more.");
        require(
                chart == null || chart.toString().toLowerCase(Locale.ROOT).endsWith(".png"),
                "--chart draws PNG files, so the name must end in .png.");
        Seq<Odds> all = names.bind(Vector.ofAll(expressions).map(this::parse), this)
                .distinct()
                .map(this::oddsOf);
        if (chart != null) {
            save(file -> Chart.draw(all, file), chart);
        }
        switch (format) {
            case TEXT ->
                all.map(Histogram::lines).intersperse(Vector.of("")).forEach(lines -> lines.forEach(this::print));
            case CSV -> printCsv(all);
            case JSON -> printJson(all);
        }
    }

    private DiceExpression parse(String text) {
        return DiceExpression.parse(text)
                .getOrElseThrow(refusal -> new Failure(
                        expressions.size() == 1
                                ? refusal.message()
                                : "In \"" + Text.shorten(text, QUOTED) + "\": " + refusal.message()
                                        + " Put quotes round an expression that has spaces."));
    }

    private Odds oddsOf(DiceExpression dice) {
        return Odds.of(
                dice,
                dice.odds(WorkLimit.DEFAULT.times(workLimit))
                        .getOrElseThrow(() -> new Failure("Exact odds for " + Text.shorten(dice.toString(), QUOTED)
                                + " are past the work limit. Allow more with --work-limit " + 10L * workLimit
                                + ", or simulate them with roll --times.")));
    }

    private void printCsv(Seq<Odds> all) {
        printRow("expression", "total", "chance", "numerator", "denominator");
        for (Odds odds : all) {
            for (int total : odds.exact().values()) {
                Fraction chance = odds.exact().chanceOf(total);
                printRow(odds.name(), total, chance.toDouble(), chance.numerator(), chance.denominator());
            }
        }
    }

    private void printJson(Seq<Odds> all) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), out())) {
            json.writeStartArray();
            for (Odds odds : all) {
                json.writeStartObject()
                        .writeStringProperty("expression", odds.name())
                        .writeNumberProperty("min", odds.exact().min())
                        .writeNumberProperty("max", odds.exact().max())
                        .writeNumberProperty("mean", odds.exact().mean().toDouble())
                        .writeStringProperty("exactMean", odds.exact().mean().toString())
                        .writeArrayPropertyStart("totals");
                for (int total : odds.exact().values()) {
                    Fraction chance = odds.exact().chanceOf(total);
                    json.writeStartObject()
                            .writeNumberProperty("total", total)
                            .writeNumberProperty("chance", chance.toDouble())
                            .writeStringProperty("exactChance", chance.toString())
                            .writeEndObject();
                }
                json.writeEndArray().writeEndObject();
            }
            json.writeEndArray();
        }
        print("");
    }
}
