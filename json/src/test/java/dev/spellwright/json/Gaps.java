package dev.spellwright.json;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Event;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Walks a type and its shape side by side, to find the attributes that have no key and the subtypes that have no word. */
final class Gaps {
    /** The attributes of types that are written as text or as a list. Change the spelling before changing these. */
    private static final Map<String, Set<String>> SPELT_OUT = Map.of(
            "Resource",
            Set.of("name"),
            "Trait",
            Set.of("value"),
            "SpellType",
            Set.of("written", "folded"),
            "ManaCost",
            Set.of("symbols"),
            "Die",
            Set.of("lowest", "sides"),
            "Mana",
            Set.of("white", "blue", "black", "red", "green", "colorless"));

    /** Hidden attributes, with the key that holds each. */
    private static final Map<String, String> SAVED_AS = Map.of(
            "BluvardyScene.spentForAll", "spentCouplets",
            "BluvardyScene.spentForOne", "spentBySpeaker",
            "FudgeScene.seats", "contests",
            "Craft.limit", "turns",
            "Memorize.limit", "turns",
            "Combat.fighting", "order",
            "Hand.deck", "upcoming",
            "PlaneswalkerCaster.deck", "list");

    private final Set<String> found = new TreeSet<>();

    Set<String> found() {
        return found;
    }

    @CanIgnoreReturnValue
    Gaps in(Type declared, Shape<?> shape) {
        if (declared instanceof ParameterizedType container) {
            return in(List.of(container.getActualTypeArguments()).last(), shape);
        }
        if (!(declared instanceof Class<?> type) || !type.getName().startsWith("dev.spellwright") || type.isEnum()) {
            return this;
        }
        Object structure = structureOf(shape).getOrNull();
        if (structure instanceof Union<?> union) {
            inUnion(type, union);
        } else if (type.getSimpleName().equals("Cost")) {
            attributes(type).forEach(field -> {
                if (field.getName().equals("items")) {
                    in(field.getGenericType(), shape);
                } else {
                    found.add("Cost." + field.getName() + " has no key");
                }
            });
        } else {
            attributes(type).forEach(field -> inAttribute(type, field, structure));
        }
        return this;
    }

    private void inUnion(Class<?> type, Union<?> union) {
        var kind = union.kinds.find(each -> each.type() == type);
        if (kind.isDefined()) {
            in(type, kind.get().shape());
        } else if (type.isSealed() && type.isInterface()) {
            List.of(type.getPermittedSubclasses()).forEach(subtype -> inUnion(subtype, union));
        } else if (type != Event.class) {
            found.add(type.getSimpleName() + " has no word");
        }
    }

    private void inAttribute(Class<?> type, Field field, Object structure) {
        String owner = type.getSimpleName().replace("Immutable", "");
        String name = SAVED_AS.getOrDefault(owner + "." + field.getName(), field.getName());
        Option<Key<?, ?>> key = structure instanceof Keyed<?> keyed
                ? keysOf(keyed).find(each -> each.name.equals(name))
                : Option.none();
        if (key.isDefined()) {
            in(
                    name.equals(field.getName())
                            ? field.getGenericType()
                            : Try.of(() -> type.getMethod(name).getGenericReturnType())
                                    .getOrElse(String.class),
                    key.get().shape);
        } else if (!SPELT_OUT.getOrDefault(owner, Set.of()).contains(name)) {
            found.add(owner + "." + field.getName() + " has no key");
        }
    }

    /** What is derived or cached is transient. */
    private static Seq<Field> attributes(Class<?> type) {
        return fields(generated(type)).filter(field -> !Modifier.isTransient(field.getModifiers()));
    }

    private static Class<?> generated(Class<?> type) {
        if (type.isInterface() || !Modifier.isAbstract(type.getModifiers())) {
            return type;
        }
        return type.isSealed()
                ? type.getPermittedSubclasses()[0]
                : Try.of(() -> Class.forName(type.getPackageName() + ".Immutable" + type.getSimpleName()))
                        .get();
    }

    private static Seq<Field> fields(Class<?> type) {
        return List.of(type.getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers()));
    }

    /** The object or union within a shape, under any lists, options and conversions. */
    private static Option<Object> structureOf(Object part) {
        if (part instanceof Keyed<?> keyed && keyed.keys().equals(List.of("key", "value"))) {
            return structureOf(keysOf(keyed).last().shape);
        }
        if (part instanceof Keyed || part instanceof Union) {
            return Option.some(part);
        }
        if (!(part instanceof Shape) && !part.getClass().isHidden()) {
            return Option.none();
        }
        return fields(part.getClass())
                .filter(Field::trySetAccessible)
                .iterator()
                .flatMap(field -> structureOf(Try.of(() -> field.get(part)).get()))
                .headOption();
    }

    @SuppressWarnings("unchecked")
    private static Seq<Key<?, ?>> keysOf(Keyed<?> keyed) {
        return Try.of(() -> {
                    Field keys = Keyed.class.getDeclaredField("keys");
                    keys.setAccessible(true);
                    return (Seq<Key<?, ?>>) keys.get(keyed);
                })
                .get();
    }
}
