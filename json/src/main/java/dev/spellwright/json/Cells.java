package dev.spellwright.json;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.text.Text;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** Between an object and a row of named text cells, in which "data.heals" is the key heals within the key data. */
final class Cells {
    private Cells() {}

    static Node toNode(String file, int line, Iterable<Tuple2<String, String>> cells) {
        Node row = new Node(null, file, 0, line, Node.Kind.OBJECT);
        var entries = new ArrayList<Node>();
        var groups = new java.util.HashMap<String, Tuple2<Node, ArrayList<Node>>>();
        for (Tuple2<String, String> cell : cells) {
            if (Text.fold(cell._2).isEmpty()) {
                continue;
            }
            int dot = cell._1.indexOf('.');
            if (dot < 0) {
                entries.add(new Node(row, cell._1, 0, line, Node.Kind.CELL).holding(cell._2));
            } else {
                var group = groups.computeIfAbsent(Words.fold(cell._1.substring(0, dot)), key -> {
                    var within = new ArrayList<Node>();
                    Node object = new Node(row, cell._1.substring(0, dot), 0, line, Node.Kind.OBJECT).holding(within);
                    entries.add(object);
                    return Tuple.of(object, within);
                });
                group._2.add(new Node(group._1, cell._1.substring(dot + 1), 0, line, Node.Kind.CELL).holding(cell._2));
            }
        }
        return row.holding(entries);
    }

    static Map<String, String> of(Node object) {
        return LinkedHashMap.ofEntries(List.ofAll(object.entries())
                .flatMap(entry -> entry.kind() == Node.Kind.OBJECT
                        ? List.ofAll(entry.entries())
                                .map(inner -> Tuple.of(entry.key() + "." + inner.key(), text(inner)))
                        : List.of(Tuple.of(entry.key(), text(entry)))));
    }

    private static String text(Node value) {
        if (value.isScalar()) {
            return value.scalar("text");
        }
        Seq<Node> parts = value.kind() == Node.Kind.LIST ? List.ofAll(value.elements()) : List.of(value);
        if (!parts.forAll(part -> part.isScalar() && part.scalar("text").matches("[^,;\n]+"))) {
            throw new InvalidValueException(value.key(), "is more than one cell can hold");
        }
        return parts.map(part -> part.scalar("text")).mkString(", ");
    }
}
