package dev.spellwright.cli;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.balance.Balance;
import dev.spellwright.duel.balance.BalanceReport;
import dev.spellwright.duel.balance.Sweep;
import dev.spellwright.json.Document;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "balance",
        description =
                "Tells who wins a duel, what going first is worth, how long it lasts and what each spell is worth.",
        footer = {
            "  spellwright balance examples/duels/fudge.yaml --html report.html",
            "  spellwright balance duel.yaml --vary Mira.hitPoints=10..30 --format csv",
            "  spellwright balance duel.yaml --vary \"Ember Dart.power=1..5\" --seed 7"
        })
final class BalanceCommand extends SeededCommand {
    private static final String EXAMPLE = "bluvardy.yaml";

    /** Where there is no terminal to draw a bar on, progress is told in steps of this many percent. */
    private static final int STEP = 20;

    enum Format {
        TEXT,
        CSV,
        JSON,
        HTML
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A duel in YAML or JSON; an example unless given.")
    @Nullable
    Path file;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), csv, json or html.")
    Format format = Format.TEXT;

    @Option(names = "--html", paramLabel = "FILE", description = "Also writes a page with charts to this .html file.")
    @Nullable
    Path page;

    @Option(
            names = "--vary",
            paramLabel = "NAME.NUMBER=FROM..TO",
            description = "Also gives the score at each value of a duelist's or a spell's number. Add :N for a step.")
    @Nullable
    String vary;

    @Option(
            names = "--effort",
            paramLabel = "TIMES",
            description = "A multiple of the usual work, from 0.01 to 1000. With 4, intervals are half as wide.")
    double effort = 1;

    private int told;

    @Override
    public void run() {
        require(effort >= 0.01 && effort <= 1_000, "--effort must be from 0.01 to 1000.");
        // Which also keeps a slip from writing over the duel or its spreadsheet.
        require(
                page == null || page.toString().matches("(?is).*\\.html?"),
                "--html must name a file that ends in .html.");
        require(
                page == null || Files.isDirectory(page.resolveSibling(".")),
                "Cannot write " + page + ": its folder does not exist.");
        DuelFile<?> duel = orExit(file == null ? example() : DuelFile.load(file));
        Balance balance = Balance.of(duel).withEffort(effort);
        if (vary != null) {
            balance = balance.varying(orExit(Sweep.parse(vary)));
        }
        BalanceReport report = study(givenSeed().map(balance::withSeed).getOrElse(balance));
        out().print(
                        switch (format) {
                            case TEXT -> report.toText();
                            case CSV -> report.toCsv();
                            case JSON -> report.toJson();
                            case HTML -> report.toHtml();
                        });
        if (page != null) {
            save(path -> Files.writeString(path, report.toHtml()), page);
        }
    }

    private Either<Refusal, DuelFile<?>> example() {
        note("This is the example examples/duels/" + EXAMPLE + ". For a duel of your own, give its file.");
        return DuelFile.read(Document.yaml(bundled(EXAMPLE)), name -> Either.right(Document.csv(bundled(name))));
    }

    private static String bundled(String name) {
        try (InputStream bytes = requireNonNull(BalanceCommand.class.getResourceAsStream(name), name)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private BalanceReport study(Balance balance) {
        return orExit(withProgress(
                "Studying",
                100,
                this::tell,
                percent -> balance.withProgress(share -> percent.accept((long) (100 * share)))
                        .run()));
    }

    private void tell(long percent) {
        while (told + STEP <= percent) {
            told += STEP;
            note("Studying: " + told + "%");
        }
    }
}
