package dev.spellwright.json;

import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Writes CSV in which a spreadsheet takes no text for a formula, a date or another number than it shows. */
public final class Csv {
    private static final CSVFormat WRITTEN =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    /** After a semicolon, tab or line break too, where some spreadsheets start a new cell whatever the quotes. */
    private static final String START = "(^|[;\t\r\n])";

    private static final String FORMULA = "(?='*+[ \"]*+[=+@-])";
    private static final Pattern BEFORE_FORMULA = Pattern.compile(START + FORMULA);
    private static final Pattern MARKED_FORMULA = Pattern.compile(START + "'" + FORMULA);
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,14})(\\.[0-9]{0,8}[1-9])?");

    /** Such as 007, 1/2 or 3e4, under any number of apostrophes. */
    private static final Pattern FIGURES = Pattern.compile("'*+[0-9][0-9.,:/%eE-]*+");

    private Csv() {}

    /**
     * Rows of cells. Text that a spreadsheet would change gets an apostrophe before it, which reading takes off. A
     * {@link Number} gets none, however long it is.
     */
    public static String write(Iterable<? extends Iterable<?>> rows) {
        StringBuilder text = new StringBuilder();
        try {
            for (Iterable<?> row : rows) {
                WRITTEN.printRecord(
                        text,
                        List.ofAll(row)
                                .map(cell -> cell instanceof Number ? cell : marked(cell.toString()))
                                .toJavaArray());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String marked(String cell) {
        if (PLAIN_NUMBER.matcher(cell).matches()) {
            return cell;
        }
        return FIGURES.matcher(cell).matches()
                ? "'" + cell
                : BEFORE_FORMULA.matcher(cell).replaceAll("$1'");
    }

    private static String unmarked(String cell) {
        if (cell.indexOf('\'') < 0) {
            return cell;
        }
        return FIGURES.matcher(cell).matches()
                ? cell.substring(1)
                : MARKED_FORMULA.matcher(cell).replaceAll("$1");
    }

    /** Gives each row and its number, until the reader has had enough. Returns the row that is not CSV, if it meets one. */
    static Option<Integer> read(String text, char separator, BiPredicate<Integer, Array<String>> reader) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int row = 1;
        try (CSVParser rows = CSVParser.parse(text, format)) {
            for (CSVRecord cells : rows) {
                if (!reader.test(row++, Array.of(cells.values()).map(Csv::unmarked))) {
                    break;
                }
            }
            return Option.none();
        } catch (IOException | UncheckedIOException e) {
            return Option.some(row);
        }
    }
}
