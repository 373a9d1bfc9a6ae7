package dev.spellwright.json;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.SpellAction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * One key of an object, made by the {@link Shape} of its value: {@code TEXT.key("caster", Hit::caster)}.
 *
 * @param <T> the object
 * @param <V> the key's value
 */
public final class Key<T, V> {
    /** Empty for an inlined object. */
    final String name;

    final Shape<V> shape;
    final Function<T, V> get;
    final Option<V> ifLeftOut;
    private final Predicate<V> isWritten;

    private Key(String name, Shape<V> shape, Function<T, V> get, Option<V> ifLeftOut, Predicate<V> isWritten) {
        this.name = name;
        this.shape = shape;
        this.get = get;
        this.ifLeftOut = ifLeftOut;
        this.isWritten = isWritten;
    }

    /** The key "adjustments" of a cast or any other attempt at a spell. It is left out when there are none. */
    public static Key<SpellAction<?, ?>, Adjustments> adjustments() {
        return CoreShapes.ADJUSTMENTS.unlessUsual("adjustments", SpellAction::adjustments, Adjustments.NONE);
    }

    static <T, V> Key<T, V> of(
            String name, Shape<V> shape, Function<T, V> get, Option<V> ifLeftOut, Predicate<V> isWritten) {
        if (name.isEmpty()) {
            throw new InvalidValueException("name", "must not be empty");
        }
        return new Key<>(name, shape, get, ifLeftOut, isWritten);
    }

    static <T, V> Key<T, V> inline(Shape<V> shape, Function<T, V> get) {
        if (!shape.isObject()) {
            throw new InvalidValueException("shape", "must be an object with fixed keys to be inlined");
        }
        return new Key<>("", shape, get, Option.none(), value -> true);
    }

    boolean isInline() {
        return name.isEmpty();
    }

    Seq<String> names() {
        return isInline() ? shape.keys() : List.of(name);
    }

    void write(T owner, JsonGenerator out) {
        V value = get.apply(owner);
        if (isInline()) {
            shape.writeKeys(value, out);
        } else if (isWritten.test(value)) {
            shape.write(value, out.writeName(name));
        }
    }

    /** This key in a later state of its owner: there only if it has changed. */
    Key<T, V> since(T before) {
        V was = get.apply(before);
        return isInline()
                ? inline(shape.since(was), get)
                : new Key<>(name, shape, get, Option.some(was), value -> !value.equals(was));
    }

    /** What was read for each key of one object. */
    public static final class Values {
        private final Seq<? extends Key<?, ?>> keys;
        final Object[] values;
        final @Nullable Node[] nodes;

        Values(Seq<? extends Key<?, ?>> keys, int size) {
            this.keys = keys;
            this.values = new Object[size];
            this.nodes = new Node[size];
        }

        /** The value of one of the object's own keys. */
        @SuppressWarnings("unchecked") // Only the key's own shape puts a value in its place.
        public <V> V get(Key<?, V> key) {
            return (V) values[indexOf(key)];
        }

        Node nodeOf(Key<?, ?> required) {
            return requireNonNull(nodes[indexOf(required)]);
        }

        /** Blames a key for any objection to a step of making the object. */
        <R> R blaming(Key<?, ?> key, Supplier<R> step) {
            Node node = nodes[indexOf(key)];
            return node == null ? step.get() : node.make(step);
        }

        private int indexOf(Key<?, ?> key) {
            for (int i = 0; i < values.length; i++) {
                if (keys.get(i) == key) {
                    return i;
                }
            }
            throw new IllegalStateException("This object has no such key as " + key.name);
        }
    }
}
