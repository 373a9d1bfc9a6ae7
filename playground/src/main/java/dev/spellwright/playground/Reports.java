package dev.spellwright.playground;

import dev.spellwright.core.Refusal;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.balance.Balance;
import dev.spellwright.duel.balance.Sweep;
import dev.spellwright.json.Document;
import io.vavr.control.Either;
import java.util.function.DoubleConsumer;

/** The Balance tab: a duel file with its spreadsheet, checked as they are typed, and their report. */
final class Reports {
    /** What faults call the spreadsheet, so that the page can tell them from those of the duel file. */
    static final String SHEET = "The spreadsheet";

    private Reports() {}

    /** The page has one spreadsheet or none, which stands for whichever the file names. */
    static Either<Refusal, DuelFile<?>> read(Document duel, String sheet) {
        return DuelFile.read(
                duel,
                name -> sheet.isEmpty()
                        ? Either.left(PageReason.SHEET_NEEDED.refuse(name))
                        : Either.right(new Document(SHEET, Document.Syntax.CSV, sheet)));
    }

    static Either<Refusal, Answer> check(Document duel, String sheet) {
        return read(duel, sheet)
                .map(file -> Answer.of("system", file.system().name())
                        .with("spells", file.sheet().rows().size())
                        .with("casters", file.scene().casters().size()));
    }

    static Either<Refusal, Answer> balance(
            Document duel, String sheet, double effort, String sweep, DoubleConsumer progress) {
        return read(duel, sheet)
                .map(file -> Balance.of(file).withThreads(1).withEffort(effort).withProgress(progress))
                .flatMap(balance -> sweep.trim().isEmpty()
                        ? Either.right(balance)
                        : Sweep.parse(sweep).map(balance::varying))
                .flatMap(Balance::run)
                .map(report -> Answer.of("html", report.toHtml()).with("csv", report.toCsv()));
    }
}
