package dev.spellwright.json;

import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.json.Reading.Findings;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Function;

/** The shapes of lists, maps and options. */
final class Containers {
    private Containers() {}

    static <T> Shape<Iterable<T>> each(Shape<T> element) {
        return new Custom<>(
                (node, reading) -> readEach(node.elements(), reading, child -> element.read(child, reading)),
                (values, out) -> {
                    out.writeStartArray();
                    values.forEach(value -> element.write(value, out));
                    out.writeEndArray();
                });
    }

    static <T> Iterable<T> readEach(Iterable<Node> nodes, Reading reading, Function<Node, T> read) {
        var values = new ArrayList<T>();
        Findings findings = reading.findings();
        for (Node node : nodes) {
            try {
                values.add(read.apply(node));
            } catch (Unreadable e) {
                findings.add(e);
            }
        }
        findings.report();
        return values;
    }

    static <T> Shape<Option<T>> nullable(Shape<T> content) {
        return new Custom<>(
                (node, reading) ->
                        node.kind() == Node.Kind.NULL ? Option.none() : Option.some(content.read(node, reading)),
                (value, out) -> value.onEmpty(out::writeNull).forEach(present -> content.write(present, out)));
    }

    static <T extends Named> Shape<Roster<T>> listing(Shape<T> element, Function<T, ? extends Spell> spell) {
        Shape<T> listed = element.readBy((node, reading) -> {
            try {
                T value = element.read(node, reading);
                reading.list(spell.apply(value));
                return value;
            } catch (Unreadable e) {
                Node name = node.kind() == Node.Kind.OBJECT ? node.find("name") : null;
                reading.listFaulty(name != null && name.isScalar() ? name.scalar("a name") : "");
                throw e;
            }
        });
        Shape<Roster<T>> roster = Shape.roster(listed);
        return roster.readBy((node, reading) -> {
            if (node.kind() == Node.Kind.LIST || node.kind() == Node.Kind.BLANK) {
                return roster.read(node, reading);
            }
            try {
                return node.isScalar() ? Sheet.named(node, listed, reading) : roster.read(node, reading);
            } catch (Unreadable e) {
                reading.listFaulty("");
                throw e;
            }
        });
    }

    /**
     * Jackson reads no key with half a surrogate pair, as a nickname cut short may have, so a map with one is written
     * as a list of keys and values.
     */
    static <T> Shape<SortedMap<String, T>> map(Shape<T> value) {
        Shape<Tuple2<String, T>> pair =
                Shape.of(Tuple::of, Shape.TEXT.key("key", Tuple2::_1), value.key("value", Tuple2::_2));
        return new Custom<>(
                (node, reading) -> {
                    boolean listed = node.kind() == Node.Kind.LIST;
                    var map = new java.util.TreeMap<String, T>();
                    readEach(listed ? node.elements() : node.entries(), reading, child -> {
                        var entry =
                                listed ? pair.read(child, reading) : Tuple.of(child.key(), value.read(child, reading));
                        if (map.put(entry._1, entry._2) != null) {
                            throw child.refuse(JsonReason.REPEATED_KEY);
                        }
                        return entry;
                    });
                    return TreeMap.ofAll(map);
                },
                (map, out) -> {
                    if (map.exists(entry -> hasHalfAPair(entry._1))) {
                        each(pair).write(map, out);
                    } else {
                        out.writeStartObject();
                        map.forEach((name, each) -> value.write(each, out.writeName(name)));
                        out.writeEndObject();
                    }
                });
    }

    private static boolean hasHalfAPair(String text) {
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (Character.getType(text.codePointAt(i)) == Character.SURROGATE) {
                return true;
            }
        }
        return false;
    }
}
