package dev.spellwright.json;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Cost;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Named;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.DiceExpression;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Finds the shapes of a host's types from their declarations, while a format is being made. Nothing that a built-in or
 * stated format calls may lead here: a web compiler rejects any program that could.
 */
final class Reflection {
    private final MagicSystem<?> standard;
    private final Map<Type, Shape<?>> shapes = new HashMap<>();

    Reflection(MagicSystem<?> standard) {
        this.standard = standard;
        shapes.put(String.class, Shape.TEXT);
        List.of(int.class, Integer.class).forEach(type -> shapes.put(type, Shape.INT));
        List.of(long.class, Long.class).forEach(type -> shapes.put(type, Shape.LONG));
        List.of(boolean.class, Boolean.class).forEach(type -> shapes.put(type, Shape.BOOLEAN));
        put(Resource.class, Shape.RESOURCE);
        put(Time.class, Shape.TIME);
        put(Cost.class, CoreShapes.cost(CoreShapes.COST_ITEM));
        put(Die.class, CoreShapes.DIE);
        put(Roll.class, CoreShapes.ROLL);
        put(Adjustments.class, CoreShapes.ADJUSTMENTS);
        put(DiceExpression.class, Scalars.parsed(DiceExpression::parse));
    }

    /** For types that may hold a system's spells and casters. */
    static Reflection around(JsonFormat<?> format) {
        Parts<?> parts = format.parts;
        Reflection types = new Reflection(parts.standard());
        List.<Parts.Typed<?>>of(parts.scenes(), parts.casters(), parts.spells())
                .forEach(typed -> types.shapes.put(typed.type(), typed.shape()));
        types.shapes.put(Spell.class, parts.spell());
        types.shapes.put(Caster.class, parts.caster());
        return types;
    }

    /** Registers a shape. Do so before that of any record that holds the type. */
    <T> void put(Class<T> type, Shape<T> shape) {
        shapes.put(type, Spell.class.isAssignableFrom(type) ? orByName(type, shape) : shape);
    }

    @SuppressWarnings("unchecked") // The type is a spell's.
    private static <P extends Spell> Shape<P> orByName(Class<?> type, Shape<?> inFull) {
        return Shape.spell((Class<P>) type, (Shape<P>) inFull);
    }

    @SuppressWarnings("unchecked") // Shapes are filed under their own type.
    <T> Shape<T> of(Class<T> type) {
        return (Shape<T>) untyped(type);
    }

    @SuppressWarnings("unchecked") // Reflection hands each shape only values of its own type.
    Shape<Object> untyped(Type type) {
        if (!shapes.containsKey(type)) {
            // Stands in meanwhile, for a type that holds itself.
            var found = new AtomicReference<Shape<Object>>();
            shapes.put(type, Shape.lazy(found::get));
            try {
                Shape<?> shape = type instanceof Class<?> plain ? derive(plain) : collection(type);
                found.set((Shape<Object>) shape);
            } finally {
                shapes.remove(type);
            }
            shapes.put(type, found.get());
        }
        return (Shape<Object>) requireNonNull(shapes.get(type));
    }

    /** Adds each of these records, and every record of those that are sealed, unless it is there. */
    <T> Union<T> union(Union<T> start, Seq<? extends Class<?>> roots) {
        return roots.flatMap(Reflection::leaves)
                .distinct()
                .removeAll(start.kinds.map(Union.Kind::type))
                .foldLeft(start, this::withKind);
    }

    @SuppressWarnings("unchecked") // The roots were given as kinds of this union.
    private <T, C extends T> Union<T> withKind(Union<T> union, Class<?> leaf) {
        Class<C> type = (Class<C>) leaf;
        Shape<C> known = of(type);
        return union.with(
                wordFor(type), type, known.isObject() || !type.isRecord() ? known : Records.shape(type, this));
    }

    private static Seq<Class<?>> leaves(Class<?> type) {
        return type.isSealed() && type.isInterface()
                ? List.of(type.getPermittedSubclasses()).flatMap(Reflection::leaves)
                : List.of(type);
    }

    /** The system's name is left off, so that each system's own cast is just "cast". */
    private String wordFor(Class<?> type) {
        String name = type.getSimpleName();
        String system = standard.name();
        return Words.of(name.startsWith(system) && !name.equals(system) ? name.substring(system.length()) : name);
    }

    /** A house rule that is left out is the standard one. */
    Option<Object> defaultsOf(Class<?> type) {
        return Option.when(type == standard.getClass(), standard);
    }

    /** What a collection is when it is left out. */
    static Option<Object> emptyOf(Class<?> type) {
        return List.<Object>of(
                        List.empty(),
                        Roster.empty(),
                        TreeSet.empty(),
                        TreeMap.empty(),
                        Collections.emptyList(),
                        Collections.emptyMap())
                .find(empty -> type != Object.class && type.isInstance(empty));
    }

    private <T> Shape<?> derive(Class<T> type) {
        if (type.isEnum()) {
            return Shape.words(List.of(type.getEnumConstants()), constant -> Words.of(((Enum<?>) constant).name()));
        }
        if (type.isSealed() && type.isInterface()) {
            return union(Union.tagged("kind"), List.of(type));
        }
        if (!type.isRecord()) {
            throw unsupported(type);
        }
        Shape<T> shape = Records.shape(type, this);
        return Spell.class.isAssignableFrom(type) ? orByName(type, shape) : shape;
    }

    @SuppressWarnings("unchecked") // A roster's elements are named, and a sorted set's comparable.
    private Shape<?> collection(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type raw = generic.getRawType();
            Type[] arguments = generic.getActualTypeArguments();
            if (raw == Seq.class || raw == List.class) {
                return untyped(arguments[0]).list();
            }
            if (raw == java.util.List.class) {
                return untyped(arguments[0]).list().as(Seq::asJava, List::ofAll);
            }
            if (raw == Roster.class) {
                return Shape.roster((Shape<Named>) (Shape<?>) untyped(arguments[0]));
            }
            if (raw == SortedSet.class) {
                return Shape.sortedSet((Shape<Comparable<Object>>) (Shape<?>) untyped(arguments[0]));
            }
            if (arguments[0] == String.class && arguments.length == 2) {
                return map(raw, untyped(arguments[1]).map()).getOrElseThrow(() -> unsupported(type));
            }
        }
        throw unsupported(type);
    }

    /** Any map is written in the order of its keys. */
    private static Option<Shape<?>> map(Type raw, Shape<SortedMap<String, Object>> sorted) {
        if (raw == SortedMap.class) {
            return Option.some(sorted);
        }
        if (raw == io.vavr.collection.Map.class || raw == TreeMap.class) {
            return Option.some(sorted.<io.vavr.collection.Map<String, Object>>as(map -> map, TreeMap::ofEntries));
        }
        return Option.when(
                raw == Map.class,
                () -> sorted.<Map<String, Object>>as(
                        map -> Collections.unmodifiableMap(map.toJavaMap()), TreeMap::ofAll));
    }

    private static InvalidValueException unsupported(Type type) {
        return new InvalidValueException(
                "type",
                type.getTypeName() + " has no format. Use a record, an enum, a sealed interface, Option, Seq, Roster,"
                        + " SortedSet or a Map with String keys, or state its shape");
    }
}
