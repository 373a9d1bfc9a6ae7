package dev.spellwright.cli;

import dev.spellwright.core.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;

/** Rows of CSV in which a spreadsheet takes no text for a formula. */
final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    private final Appendable out;

    Csv(Appendable out, String... headings) {
        this.out = out;
        row((Object[]) headings);
    }

    void row(Object... cells) {
        try {
            FORMAT.printRecord(
                    out,
                    Arrays.stream(cells)
                            .map(cell -> cell instanceof String text ? inert(text) : cell)
                            .toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** After a semicolon too, where spreadsheets in much of Europe start a new cell. */
    private static String inert(String text) {
        return Text.oneLine(text).replaceAll("(^|;)([ \"]*[=+\\-@])", "$1'$2");
    }
}
