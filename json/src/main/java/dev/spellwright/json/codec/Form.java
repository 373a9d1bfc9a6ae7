package dev.spellwright.json.codec;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Declares the {@link Shape} of a value that has a constructor rather than a builder. */
public final class Form<T> {
    /** What was read, by key. */
    public static final class Given {
        private final Map<String, Object> values = new HashMap<>();

        private Given with(String name, Object value) {
            values.put(name, value);
            return this;
        }
    }

    /** The way to one key's value. */
    public interface Slot<V> {
        V in(Given given);
    }

    private Function<Given, T> constructor = given -> {
        throw new IllegalStateException("This form is not finished");
    };
    private final Shape<T, Given> shape = new Shape<>(Given::new, given -> constructor.apply(given));

    @CanIgnoreReturnValue
    public <V> Slot<V> required(String name, Codec<V> codec, Function<T, V> get) {
        shape.required(name, codec, get, (given, value) -> given.with(name, value));
        return given -> Form.<V>find(name, given).get();
    }

    /** A key that may be left out, and is written when there is a value. */
    @CanIgnoreReturnValue
    public <V> Slot<Option<V>> optional(String name, Codec<V> codec, Function<T, Option<V>> get) {
        shape.optional(name, codec, get, (given, value) -> given.with(name, value.get()));
        return given -> find(name, given);
    }

    /** A key that may be left out, and is never written. */
    @CanIgnoreReturnValue
    public <V> Slot<Option<V>> readOnly(String name, Codec<V> codec) {
        return optional(name, codec, value -> Option.none());
    }

    public Shape<T, Given> making(Function<Given, T> constructor) {
        this.constructor = constructor;
        return shape;
    }

    @SuppressWarnings("unchecked") // Only the key's own codec puts a value under its name.
    private static <V> Option<V> find(String name, Given given) {
        return Option.of((V) given.values.get(name));
    }
}
