package dev.spellwright.json.codec;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.json.JsonReason;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * An object with fixed keys, written in their order and read through a builder.
 *
 * @param <T> the value
 * @param <B> its builder, mutable or not
 */
public final class Shape<T, B> implements Codec<T> {
    private record Key<T, B, V>(
            String name, boolean required, Codec<V> codec, Function<T, Option<V>> get, BiFunction<B, V, B> set) {
        B read(Node node, Reading supplied, B builder) {
            V value = codec.read(node, supplied);
            return node.make(() -> set.apply(builder, value));
        }

        void write(T owner, JsonGenerator out) {
            get.apply(owner).forEach(value -> codec.write(value, out.writeName(name)));
        }
    }

    private final Supplier<B> start;
    private final Function<B, T> build;
    private final List<Key<T, B, ?>> keys = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();

    public Shape(Supplier<B> start, Function<B, T> build) {
        this.start = start;
        this.build = build;
    }

    /** A key that must be given. */
    @CanIgnoreReturnValue
    public <V> Shape<T, B> required(String name, Codec<V> codec, Function<T, V> get, BiFunction<B, V, B> set) {
        return with(new Key<>(name, true, codec, get.andThen(Option::some), set));
    }

    /** A key that takes the builder's default if left out. It is always written, so saves outlive a changed default. */
    @CanIgnoreReturnValue
    public <V> Shape<T, B> defaulted(String name, Codec<V> codec, Function<T, V> get, BiFunction<B, V, B> set) {
        return optional(name, codec, get.andThen(Option::some), (builder, value) -> set.apply(builder, value.get()));
    }

    /** A key that is written only when there is a value. */
    @CanIgnoreReturnValue
    public <V> Shape<T, B> optional(
            String name, Codec<V> codec, Function<T, Option<V>> get, BiFunction<B, Option<V>, B> set) {
        return with(new Key<>(name, false, codec, get, (builder, value) -> set.apply(builder, Option.some(value))));
    }

    private Shape<T, B> with(Key<T, B, ?> key) {
        positions.put(key.name, keys.size());
        keys.add(key);
        return this;
    }

    @Override
    public T read(Node node, Reading supplied) {
        return read(node, supplied, null);
    }

    /** Reads every entry but the tag that chose this shape. */
    T read(Node node, Reading supplied, @Nullable Node tag) {
        @Nullable Node[] given = new Node[keys.size()];
        for (Node entry : node.entries()) {
            if (entry == tag) {
                continue;
            }
            int index = indexOf(entry.key());
            if (index < 0 && (tag == null || !Words.same(entry.key(), tag.key()))) {
                throw entry.refuse(
                        JsonReason.UNKNOWN_KEY,
                        String.join(", ", keys.stream().map(Key::name).toList()));
            }
            if (index < 0 || given[index] != null) {
                throw entry.refuse(JsonReason.REPEATED_KEY);
            }
            given[index] = entry;
        }
        B builder = start.get();
        for (int i = 0; i < given.length; i++) {
            Node entry = given[i];
            if (entry != null) {
                builder = keys.get(i).read(entry, supplied, builder);
            } else if (keys.get(i).required) {
                throw node.refuse(JsonReason.MISSING_KEY, keys.get(i).name);
            }
        }
        B filled = builder;
        return node.make(() -> build.apply(filled));
    }

    int indexOf(String written) {
        Integer exact = positions.get(written);
        if (exact != null) {
            return exact;
        }
        for (int i = 0; i < keys.size(); i++) {
            if (Words.same(written, keys.get(i).name)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public void write(T value, JsonGenerator out) {
        out.writeStartObject();
        writeKeys(value, out);
        out.writeEndObject();
    }

    public java.util.List<String> names() {
        return keys.stream().map(Key::name).collect(java.util.stream.Collectors.toList());
    }

    public void writeKeys(T value, JsonGenerator out) {
        keys.forEach(key -> key.write(value, out));
    }
}
