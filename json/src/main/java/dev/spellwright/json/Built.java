package dev.spellwright.json;

import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The shape of an object that is made by a builder. Start with {@link Shape#built}. Each method gives a new shape with
 * one more key, and keys are read and written in that order.
 *
 * @param <T> the value
 * @param <B> its builder, mutable or not
 */
public final class Built<T, B> extends Keyed<T> {
    record Part<T, B, V>(Key<? super T, V> key, BiFunction<B, V, B> set) {
        B fill(B builder, Key.Values values) {
            return values.blaming(key, () -> set.apply(builder, values.get(key)));
        }
    }

    private final Supplier<B> start;
    private final Function<B, T> build;
    private final Seq<Part<T, B, ?>> parts;

    Built(Supplier<B> start, Function<B, T> build, Seq<Part<T, B, ?>> parts) {
        super(
                parts.map(Part::key),
                values -> build.apply(parts.foldLeft(start.get(), (builder, part) -> part.fill(builder, values))));
        this.start = start;
        this.build = build;
        this.parts = parts;
    }

    /** A key that must be given. */
    public <V> Built<T, B> required(String name, Shape<V> shape, Function<T, V> get, BiFunction<B, V, B> set) {
        return with(shape.key(name, get), set);
    }

    /** A key that keeps the builder's default if left out. It is always written, so saves outlive a changed default. */
    public <V> Built<T, B> defaulted(String name, Shape<V> shape, Function<T, V> get, BiFunction<B, V, B> set) {
        return with(
                shape.defaulted(name, get),
                (builder, value) -> value.isEmpty() ? builder : set.apply(builder, value.get()));
    }

    /** A key that is written, and set, only when there is a value. */
    public <V> Built<T, B> optional(
            String name, Shape<V> shape, Function<T, Option<V>> get, BiFunction<B, Option<V>, B> set) {
        return with(
                shape.optional(name, get), (builder, value) -> value.isEmpty() ? builder : set.apply(builder, value));
    }

    /** Any other key, such as {@link Key#adjustments()}. */
    public <V> Built<T, B> with(Key<? super T, V> key, BiFunction<B, V, B> set) {
        return new Built<>(start, build, parts.append(new Part<>(key, set)));
    }
}
