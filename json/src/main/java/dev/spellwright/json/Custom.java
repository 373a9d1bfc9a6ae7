package dev.spellwright.json;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import tools.jackson.core.JsonGenerator;

/** A shape with its own ways to read and to write. */
final class Custom<T> extends Shape<T> {
    private final BiFunction<Node, Reading, T> reader;
    private final BiConsumer<T, JsonGenerator> writer;

    Custom(BiFunction<Node, Reading, T> reader, BiConsumer<T, JsonGenerator> writer) {
        this.reader = reader;
        this.writer = writer;
    }

    @Override
    T read(Node node, Reading reading) {
        return reader.apply(node, reading);
    }

    @Override
    void write(T value, JsonGenerator out) {
        writer.accept(value, out);
    }
}
