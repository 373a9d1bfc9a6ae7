package dev.spellwright.json;

import dev.spellwright.core.text.Text;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * The row of a spreadsheet that names its columns.
 *
 * @param separator what parts the cells of each row
 * @param row its number
 * @param names its cells
 * @param known the names that mean something
 */
record Header(char separator, int row, Array<String> names, Seq<String> known) {
    /** How many rows that are not empty may be looked at for it. */
    static final int WITHIN = 50;

    private static final String DATA = "data";
    private static final String OWN = DATA + ".";
    private static final int LONGEST_NEAR_NAME = 40;
    private static final int LETTERS = 26;

    /** The row with the most known names, under whichever separator gives the most. */
    static Option<Header> find(String text, Seq<String> known) {
        var rows = new ArrayList<Header>();
        for (char separator : new char[] {',', ';', '\t'}) {
            int enough = rows.size() + WITHIN;
            var unused = Csv.read(text, separator, (row, cells) -> {
                if (!Sheet.isEmpty(cells)) {
                    rows.add(new Header(separator, row, cells, known));
                }
                return rows.size() < enough;
            });
        }
        return List.ofAll(rows)
                .map(header -> Tuple.of(header, header.likeness()))
                .filter(scored -> scored._2 >= 2)
                .reduceLeftOption((best, next) -> next._2 > best._2 ? next : best)
                .map(Tuple2::_1);
    }

    /** The keys of a shape that a column can have. */
    static Seq<String> columnsOf(Shape<?> shape) {
        return shape.keys().remove(DATA);
    }

    /** The name to write for a key: a note's own, if that reads back the same. */
    static String nameFor(String key, Seq<String> known) {
        String own = key.startsWith(OWN) ? key.substring(OWN.length()) : "";
        return !own.isEmpty() && keyOf(own, known).equals(key) && !known.exists(each -> isNear(own, each)) ? own : key;
    }

    /** A known key, or a key of the data. The designer's own names are in lower case, unless they start with "data.". */
    private static String keyOf(String name, Seq<String> known) {
        String folded = Text.fold(name);
        if (name.length() > OWN.length() && name.regionMatches(true, 0, OWN, 0, OWN.length())) {
            return OWN + name.substring(OWN.length());
        }
        return folded.isEmpty() ? "" : known.find(key -> Words.same(name, key)).getOrElse(OWN + folded);
    }

    /** Each column's key, which is empty if it has no name. */
    Array<String> keys() {
        return names.map(name -> keyOf(name, known));
    }

    private int likeness() {
        Seq<String> brief = names.filter(name -> !name.isEmpty() && name.length() <= LONGEST_NEAR_NAME);
        Seq<String> folded = brief.map(Words::fold);
        return known.foldLeft(
                0,
                (sum, key) ->
                        sum + (folded.contains(Words.fold(key)) ? 2 : brief.exists(name -> isNear(name, key)) ? 1 : 0));
    }

    /** The known name that a column nearly has, if no other column has it. */
    Option<String> meantBy(int column, Seq<String> absent) {
        String name = names.get(column);
        return keyOf(name, known).equals(OWN + Text.fold(name)) ? absent.find(key -> isNear(name, key)) : Option.none();
    }

    /** A slip or two of the keys away, or with more words or signs, as in "Mana cost". */
    private static boolean isNear(String name, String key) {
        String meant = Words.fold(key);
        return name.length() <= LONGEST_NEAR_NAME
                && List.of(Text.fold(name).split("[^\\p{L}]+", -1))
                        .append(Words.fold(name))
                        .exists(word -> Text.slipsBetween(word, meant) <= (meant.length() < 6 ? 1 : 2));
    }

    /** A column as its letter and name, such as "C (effects)". */
    String label(int column) {
        StringBuilder letters = new StringBuilder();
        for (int rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS) {
            letters.insert(0, (char) ('A' + (rest - 1) % LETTERS));
        }
        String name = column < names.size() ? names.get(column).trim() : "";
        return letters + (name.isEmpty() ? "" : " (" + Text.shorten(name, LONGEST_NEAR_NAME) + ")");
    }
}
