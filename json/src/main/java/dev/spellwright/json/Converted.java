package dev.spellwright.json;

import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;

/** A shape that is written as another, and so has its keys. */
final class Converted<T, W> extends Shape<T> {
    private final Shape<W> written;
    private final Function<T, W> convert;
    private final BiFunction<Node, Reading, T> reader;

    Converted(Shape<W> written, Function<T, W> convert, BiFunction<Node, Reading, T> reader) {
        this.written = written;
        this.convert = convert;
        this.reader = reader;
    }

    @Override
    Seq<String> keys() {
        return written.keys();
    }

    @Override
    T read(Node node, Reading reading) {
        return reader.apply(node, reading);
    }

    @Override
    void write(T value, JsonGenerator out) {
        written.write(convert.apply(value), out);
    }

    @Override
    boolean isObject() {
        return written.isObject();
    }

    @Override
    void writeKeys(T value, JsonGenerator out) {
        written.writeKeys(convert.apply(value), out);
    }
}
