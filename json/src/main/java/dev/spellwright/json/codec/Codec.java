package dev.spellwright.json.codec;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;

/** How values of one type are read and written. */
public interface Codec<T> {
    T read(Node node, Reading supplied);

    void write(T value, JsonGenerator out);

    static <T> Codec<T> of(BiFunction<Node, Reading, T> reader, BiConsumer<T, JsonGenerator> writer) {
        return new Codec<>() {
            @Override
            public T read(Node node, Reading supplied) {
                return reader.apply(node, supplied);
            }

            @Override
            public void write(T value, JsonGenerator out) {
                writer.accept(value, out);
            }
        };
    }

    /** Another type that is written as this one. */
    default <U> Codec<U> as(Function<T, U> from, Function<U, T> to) {
        return of(
                (node, supplied) -> {
                    T value = read(node, supplied);
                    return node.make(() -> from.apply(value));
                },
                (value, out) -> write(to.apply(value), out));
    }

    /** A supertype whose values are all of this type. */
    default <U> Codec<U> widen(Class<T> type, Class<U> supertype) {
        return of(
                (node, supplied) -> supertype.cast(read(node, supplied)), (value, out) -> write(type.cast(value), out));
    }
}
