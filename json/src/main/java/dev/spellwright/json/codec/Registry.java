package dev.spellwright.json.codec;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;

/** One system's codecs by type: those that were registered, and those that follow from a type's declaration. */
public final class Registry {
    private final MagicSystem<?> standard;
    private final Map<Type, Codec<?>> codecs = new HashMap<>();
    private final Map<Class<?>, Shape<?, ?>> shapes = new HashMap<>();

    public Registry(MagicSystem<?> standard) {
        this.standard = standard;
        codecs.putAll(Map.of(
                String.class, Codecs.TEXT,
                int.class, Codecs.INT,
                Integer.class, Codecs.INT,
                long.class, Codecs.LONG,
                Long.class, Codecs.LONG,
                boolean.class, Codecs.BOOLEAN,
                Boolean.class, Codecs.BOOLEAN));
    }

    /** Registers a codec. Do so before that of any record that holds the type. */
    @CanIgnoreReturnValue
    public synchronized <T> Codec<T> put(Class<T> type, Codec<T> codec) {
        Codec<T> full = Spell.class.isAssignableFrom(type) && type != Spell.class ? orByName(type, codec) : codec;
        codecs.put(type, full);
        if (codec instanceof Shape<?, ?> shape) {
            shapes.put(type, shape);
        }
        return full;
    }

    /** The records of some sealed types, under a tag. */
    public <T> Codec<T> union(Class<T> type, String tag, Seq<Class<?>> roots) {
        return new Union<>(type, tag, roots, this);
    }

    @SuppressWarnings("unchecked") // Codecs are filed under their own type.
    public <T> Codec<T> get(Class<T> type) {
        return (Codec<T>) untyped(type);
    }

    @SuppressWarnings("unchecked") // Reflection hands each codec only values of its own type.
    synchronized Codec<Object> untyped(Type type) {
        Codec<?> codec = codecs.get(type);
        if (codec == null) {
            // Stands in meanwhile, for a type that holds itself.
            codecs.put(
                    type,
                    Codec.of(
                            (node, supplied) -> untyped(type).read(node, supplied),
                            (value, out) -> untyped(type).write(value, out)));
            try {
                codec = type instanceof Class<?> plain ? derive(plain) : collection(type);
            } finally {
                codecs.remove(type);
            }
            codecs.put(type, codec);
        }
        return (Codec<Object>) codec;
    }

    @SuppressWarnings("unchecked") // Shapes are filed under their own type.
    synchronized <T> Shape<T, ?> shape(Class<T> type) {
        Shape<?, ?> registered = shapes.get(type);
        if (registered == null && !type.isRecord()) {
            throw unsupported(type);
        }
        return registered == null ? Records.shape(type, this) : (Shape<T, ?>) registered;
    }

    /** The system's name is left off, so that each system's own cast is just "cast". */
    String wordFor(Class<?> type) {
        String name = type.getSimpleName();
        String system = standard.name();
        return Words.of(name.startsWith(system) && !name.equals(system) ? name.substring(system.length()) : name);
    }

    /** A house rule that is left out is the standard one. */
    Option<Object> defaultsOf(Class<?> type) {
        return Option.when(type == standard.getClass(), standard);
    }

    /** What a collection is when it is left out. */
    Option<Object> emptyOf(Class<?> type) {
        return List.<Object>of(List.empty(), Roster.empty(), TreeSet.empty(), TreeMap.empty())
                .find(empty -> type != Object.class && type.isInstance(empty));
    }

    private <T> Codec<T> derive(Class<T> type) {
        if (type.isEnum()) {
            return Codecs.constants(type);
        }
        return put(type, type.isSealed() && type.isInterface() ? union(type, "kind", List.of(type)) : shape(type));
    }

    @SuppressWarnings("unchecked") // A roster's elements are named, and a sorted set's comparable.
    private Codec<?> collection(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type raw = generic.getRawType();
            Type[] arguments = generic.getActualTypeArguments();
            if (raw == Seq.class || raw == List.class) {
                return Codecs.seq(untyped(arguments[0]));
            }
            if (raw == Roster.class) {
                return Codecs.roster((Codec<Named>) (Codec<?>) untyped(arguments[0]));
            }
            if (raw == SortedSet.class) {
                return Codecs.sortedSet((Codec<Comparable<Object>>) (Codec<?>) untyped(arguments[0]));
            }
            if (raw == SortedMap.class && arguments[0] == String.class) {
                return Codecs.map(untyped(arguments[1]));
            }
        }
        throw unsupported(type);
    }

    private static InvalidValueException unsupported(Type type) {
        return new InvalidValueException(
                "type",
                type.getTypeName() + " has no format. Use a record, an enum, a sealed interface, Option, Seq, Roster,"
                        + " SortedSet or SortedMap with String keys, or register it as text");
    }

    /** Wherever a spell is expected, the name of one that was supplied will do. */
    private static <T> Codec<T> orByName(Class<T> type, Codec<T> inFull) {
        return Codec.of(
                (node, supplied) -> node.isScalar()
                        ? supplied.spells()
                                .find(node.scalar("a name"))
                                .filter(type::isInstance)
                                .map(type::cast)
                                .getOrElseThrow(() -> node.wrong("a whole spell, or the name of a listed one ("
                                        + supplied.spells().summary() + ")"))
                        : inFull.read(node, supplied),
                inFull::write);
    }
}
