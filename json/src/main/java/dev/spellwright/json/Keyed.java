package dev.spellwright.json;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.json.Reading.Findings;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** An object with fixed keys. */
sealed class Keyed<T> extends Shape<T> permits Built {
    /** The keys as they were stated, by which {@link #make} asks for their values. */
    private final Array<Key<? super T, ?>> stated;

    private final Array<Key<? super T, ?>> keys;
    private final Array<String> names;
    private final Function<Key.Values, T> make;

    Keyed(Seq<Key<? super T, ?>> keys, Function<Key.Values, T> make) {
        this.stated = keys.toArray();
        this.keys = stated;
        this.names = stated.flatMap(Key::names);
        this.make = make;
        if (names.map(Words::fold).distinct().size() < names.size()) {
            throw new InvalidValueException("keys", "must have distinct names: " + names.mkString(", "));
        }
    }

    private Keyed(Keyed<T> whole, T before) {
        this.stated = whole.stated;
        this.keys = stated.map(key -> key.since(before));
        this.names = whole.names;
        this.make = whole.make;
    }

    @Override
    Seq<String> keys() {
        return names;
    }

    @Override
    boolean isObject() {
        return true;
    }

    @Override
    Shape<T> since(T before) {
        return new Keyed<>(this, before);
    }

    @Override
    T read(Node node, Reading reading) {
        Findings findings = reading.findings();
        @Nullable Node[] given = new Node[names.size()];
        int unknown = match(node, given, findings);
        Key.Values values = new Key.Values(stated, keys.size());
        boolean complete = true;
        int name = 0;
        for (int i = 0; i < keys.size(); i++) {
            Key<? super T, ?> key = keys.get(i);
            int end = name + (key.isInline() ? key.names().size() : 1);
            Node entry = key.isInline() ? node.with(present(given, name, end)) : given[name];
            name = end;
            try {
                if (entry == null) {
                    values.values[i] =
                            key.ifLeftOut.getOrElseThrow(() -> node.refuse(JsonReason.MISSING_KEY, key.name));
                } else {
                    values.nodes[i] = entry;
                    values.values[i] = key.shape.read(entry, reading);
                }
            } catch (Unreadable e) {
                // A key that is missing beside one that is unknown is most likely the same slip of the pen.
                if (unknown > 0 && (entry == null || key.isInline()) && isOneMissingKey(e)) {
                    unknown--;
                } else {
                    findings.add(e);
                }
                complete &= leaveOut(values, entry);
            }
        }
        if (!complete) {
            findings.report();
        }
        return make(node, values, findings);
    }

    /** Puts each entry in the place of its name, and counts those that have none. */
    private int match(Node node, @Nullable Node[] given, Findings findings) {
        int unknown = 0;
        for (Node entry : node.entries()) {
            int index = names.indexOf(entry.key());
            if (index < 0) {
                String folded = Words.fold(entry.key());
                index = names.indexWhere(known -> Words.fold(known).equals(folded));
            }
            if (index < 0) {
                unknown++;
                findings.add(entry.refuse(JsonReason.UNKNOWN_KEY, names.isEmpty() ? "no keys" : names.mkString(", ")));
            } else if (given[index] != null) {
                findings.add(entry.refuse(JsonReason.REPEATED_KEY));
            } else {
                given[index] = entry;
            }
        }
        return unknown;
    }

    private static Iterable<Node> present(@Nullable Node[] given, int from, int to) {
        var entries = new ArrayList<Node>();
        for (int i = from; i < to; i++) {
            if (given[i] != null) {
                entries.add(given[i]);
            }
        }
        return entries;
    }

    private static boolean isOneMissingKey(Unreadable e) {
        return e.faults().size() == 1 && e.faults().head().reason() == JsonReason.MISSING_KEY;
    }

    /**
     * The rules object to one thing at a time, so each faulty value is left out in turn to hear the rest. From then on
     * only an objection to a single written value is believed, since any other may come of what was left out.
     */
    private T make(Node node, Key.Values values, Findings findings) {
        while (true) {
            T made;
            try {
                made = node.make(() -> make.apply(values));
            } catch (Unreadable e) {
                Node culprit = e.culprit().getOrNull();
                if (!findings.any() || (culprit != null && culprit.isScalar())) {
                    findings.add(e);
                }
                if (!leaveOut(values, culprit)) {
                    findings.report();
                }
                continue;
            }
            findings.report();
            return made;
        }
    }

    private boolean leaveOut(Key.Values values, @Nullable Node entry) {
        int index =
                entry == null || !entry.isScalar() ? -1 : List.of(values.nodes).indexOf(entry);
        if (index < 0 || keys.get(index).ifLeftOut.isEmpty()) {
            return false;
        }
        values.nodes[index] = null;
        values.values[index] = keys.get(index).ifLeftOut.get();
        return true;
    }

    @Override
    void write(T value, JsonGenerator out) {
        out.writeStartObject();
        writeKeys(value, out);
        out.writeEndObject();
    }

    @Override
    void writeKeys(T value, JsonGenerator out) {
        keys.forEach(key -> key.write(value, out));
    }

    /** This object as a list of its values in order, which is far shorter. It still reads keys too. */
    Shape<T> asRow() {
        return new Custom<>(
                (node, reading) -> node.kind() == Node.Kind.LIST ? readRow(node, reading) : read(node, reading),
                (value, out) -> {
                    out.writeStartArray();
                    keys.forEach(key -> writeValue(key, value, out));
                    out.writeEndArray();
                });
    }

    private T readRow(Node node, Reading reading) {
        Array<Node> row = Array.ofAll(node.elements());
        if (row.size() != keys.size()) {
            throw node.impossible("this row must have exactly these values: " + names.mkString(", "));
        }
        Key.Values values = new Key.Values(stated, keys.size());
        for (int i = 0; i < keys.size(); i++) {
            values.values[i] = keys.get(i).shape.read(row.get(i), reading);
        }
        return node.make(() -> make.apply(values));
    }

    private <V> void writeValue(Key<? super T, V> key, T owner, JsonGenerator out) {
        key.shape.write(key.get.apply(owner), out);
    }
}
