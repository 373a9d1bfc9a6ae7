package dev.spellwright.json;

import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.regex.Pattern;

/** One reading of a spreadsheet with a named thing in each row. */
final class Sheet<T extends Named> {
    private static final Pattern NAMED_CSV = Pattern.compile("(?i)\\.[ct]sv(\\.txt)?$");
    private static final Pattern OUT_OF_THE_FOLDER = Pattern.compile("^/|:|(^|/)\\.\\.[ .]*(/|$)");

    private final String file;
    private final Header header;
    private final Array<String> keys;
    private final Shape<T> shape;
    private final Reading reading;
    private final java.util.Set<Refusal> faults = new java.util.LinkedHashSet<>();
    private final java.util.Map<String, Integer> rowsByName = new java.util.HashMap<>();
    private final ArrayList<T> values = new ArrayList<>();

    private Sheet(String file, Header header, Shape<T> shape, Reading reading) {
        this.file = file;
        this.header = header;
        this.shape = shape;
        this.reading = reading;
        this.keys = checkedKeys();
    }

    static boolean isNamedAsOne(String name) {
        return NAMED_CSV.matcher(name).find();
    }

    /** The spreadsheet that a document names. */
    static <T extends Named> Roster<T> named(Node node, Shape<T> shape, Reading reading) {
        String name = node.scalar("a name").trim().replace('\\', '/');
        if (!isNamedAsOne(name)) {
            throw node.wrong("a list, or the name of a spreadsheet saved as .csv or .tsv");
        }
        if (OUT_OF_THE_FOLDER.matcher(name).find()) {
            throw node.wrong("the name of a spreadsheet in or under this file's own folder");
        }
        return read(reading.sheet(name).getOrElseThrow(refusal -> node.impossible(refusal.message())), shape, reading);
    }

    static <T extends Named> Roster<T> read(Document document, Shape<T> shape, Reading reading) {
        String file = document.name();
        String text = Documents.textOf(document);
        Seq<String> known = Header.columnsOf(shape);
        Header header = Header.find(text, known)
                .getOrElseThrow(
                        () -> new Unreadable(JsonReason.NO_HEADER.refuse(file, Header.WITHIN, known.mkString(", "))));
        Sheet<T> sheet = new Sheet<>(file, header, shape, reading);
        Csv.read(text, header.separator(), sheet::take)
                .forEach(row -> sheet.faults.add(JsonReason.MALFORMED_SHEET.refuse(file, row)));
        if (!sheet.faults.isEmpty()) {
            throw new Unreadable(List.ofAll(sheet.faults), Option.none());
        }
        return Roster.ofAll(sheet.values);
    }

    /** Excel reads UTF-8 only after a byte-order mark. */
    static String write(Seq<Map<String, String>> rows, Shape<?> shape) {
        Seq<String> known = Header.columnsOf(shape);
        Seq<String> used = rows.flatMap(Map::keySet).distinct();
        Seq<String> keys = known.filter(key -> used.isEmpty() || used.contains(key))
                .appendAll(used.removeAll(known).sorted());
        String text = Csv.write(rows.map(row -> keys.map(key -> row.getOrElse(key, "")))
                .prepend(keys.map(key -> Header.nameFor(key, known))));
        return text.chars().allMatch(c -> c <= '~') ? text : "\ufeff" + text;
    }

    static boolean isEmpty(Seq<String> cells) {
        return cells.forAll(Sheet::isBlank);
    }

    private static boolean isBlank(String cell) {
        return Text.fold(cell).isEmpty();
    }

    /** A misspelt column is read as the one that was meant, so that its cells are checked too. */
    private Array<String> checkedKeys() {
        Array<String> given = header.keys();
        Seq<String> absent = header.known().removeAll(given);
        var seen = new java.util.HashSet<String>();
        return given.zipWithIndex((key, column) -> {
            if (!key.isEmpty() && !seen.add(key)) {
                blame(header.row(), column, "an earlier column has this name. Rename or remove one.");
            }
            for (String meant : header.meantBy(column, absent)) {
                faults.add(JsonReason.MISSPELT_COLUMN.refuse(
                        file,
                        header.row(),
                        header.label(column),
                        meant,
                        header.names().get(column)));
                return seen.add(meant) ? meant : key;
            }
            return key;
        });
    }

    /** Whether to go on to the next row. */
    private boolean take(int row, Array<String> cells) {
        if (row > header.row() && !isEmpty(cells) && !cells.equals(header.names())) {
            var given = new java.util.LinkedHashMap<String, String>();
            cells.forEachWithIndex((cell, column) -> {
                String key = column < keys.size() ? keys.get(column) : "";
                if (!key.isEmpty()) {
                    given.putIfAbsent(key, header.known().contains(key) ? cell.trim() : cell);
                } else if (!isBlank(cell)) {
                    blame(
                            row,
                            column,
                            "this cell's column has no name. Name it, or put quotes round a cell that has the separator in it.");
                }
            });
            try {
                add(row, shape.read(Cells.toNode(file, row, LinkedHashMap.ofAll(given)), reading));
            } catch (Unreadable e) {
                e.faults().forEach(fault -> reword(row, fault));
            }
        }
        return faults.size() <= Faults.MAX;
    }

    private void add(int row, T value) {
        Integer earlier = rowsByName.putIfAbsent(Text.fold(value.name()), row);
        if (earlier != null) {
            blame(row, keys.indexOf("name"), "row " + earlier + " already has this name. Rename or remove one.");
        }
        values.add(value);
    }

    /** Puts a row and column in place of a fault's line and path. */
    private void reword(int row, Refusal fault) {
        if (fault.reason() == JsonReason.MISSING_KEY) {
            String key = fault.details().get("key").get();
            if (keys.contains(key)) {
                blame(row, keys.indexOf(key), "this cell is empty. Fill it in, or remove the row.");
            } else {
                faults.add(JsonReason.MISSING_COLUMN.refuse(file, header.row(), key));
            }
            return;
        }
        String key = fault.details().getOrElse("path", "").replaceAll("^\\$\\.?|\\[[0-9]+]$", "");
        String problem = fault.message(fault.reason().template().replaceFirst("^.*\\{path}: ", ""));
        blame(row, key.isEmpty() ? -1 : keys.indexOf(key), problem);
    }

    /** A fault of the whole row is laid at its first column. */
    private void blame(int row, int column, String problem) {
        faults.add(JsonReason.BAD_CELL.refuse(file, row, header.label(Math.max(column, 0)), problem));
    }
}
