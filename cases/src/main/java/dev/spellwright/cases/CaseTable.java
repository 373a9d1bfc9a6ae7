package dev.spellwright.cases;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.assertj.core.api.Assumptions;

/**
 * A table of cases kept outside the project: a UTF-8 file, split on tabs, with a header row, in the folder that the
 * system property {@code cases} names.
 *
 * @param rows the rows below the header
 */
public record CaseTable(Seq<Row> rows) {
    /**
     * One case.
     *
     * @param cells the text under each heading
     */
    public record Row(Map<String, String> cells) {
        /** The text in a column. */
        public String text(String column) {
            return cells.get(column).getOrElseThrow(() -> new AssertionError("No column " + column + " in " + cells));
        }

        /** Whether a column holds anything but a dash. */
        public boolean has(String column) {
            return !text(column).equals("-");
        }

        /** The whole number in a column. */
        public int number(String column) {
            return Integer.parseInt(text(column));
        }

        /** Whether a column says "yes". */
        public boolean yes(String column) {
            return text(column).equals("yes");
        }
    }

    /** Reads NAME.tsv, or skips the calling test if there is no folder or no such table in it. */
    public static CaseTable load(String name) {
        String folder = System.getProperty("cases", "");
        Path file = Path.of(folder, name + ".tsv");
        Assumptions.assumeThat(!folder.isEmpty() && Files.exists(file))
                .as("the table %s is in the folder given by -Dcases", name)
                .isTrue();
        try {
            List<List<String>> lines = List.ofAll(Files.readAllLines(file)).map(line -> List.of(line.split("\t", -1)));
            if (lines.size() < 2) {
                throw new AssertionError(file + " has no rows");
            }
            return new CaseTable(lines.tail()
                    .map(cells -> new Row(LinkedHashMap.ofEntries(lines.head().zip(cells)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Checks every row, and fails with the number that failed and the first few of them. */
    public void checkEach(Consumer<Row> check) {
        List<String> failures = List.empty();
        for (Row row : rows) {
            try {
                check.accept(row);
            } catch (AssertionError | RuntimeException e) {
                failures = failures.prepend(row.cells.mkString(" ") + ": " + e);
            }
        }
        if (!failures.isEmpty()) {
            throw new AssertionError(failures.size() + " of " + rows.size() + " rows failed:\n"
                    + failures.reverse().take(5).mkString("\n"));
        }
    }
}
