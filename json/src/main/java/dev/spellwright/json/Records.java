package dev.spellwright.json;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The shape of a record: one key for each component. An option or a collection may be left out. So may whatever the
 * record's own {@code of} method does not ask for, which gives files the same defaults as Java.
 */
final class Records {
    private interface Call {
        Object run() throws ReflectiveOperationException;
    }

    private record Slot(Key<Object, ?> key, Function<Key.Values, Object> value) {}

    private final Reflection types;

    /** Makes a value to take defaults from. */
    private final Option<Function<Key.Values, Object>> example;

    private final Seq<String> factoryParameters;
    private final Map<String, Slot> slots = new HashMap<>();

    private Records(Class<?> type, Reflection types) {
        this.types = types;
        Option<Object> standard = types.defaultsOf(type);
        Option<Method> factory = standard.isDefined() ? Option.none() : factoryOf(type);
        this.factoryParameters = factory.toList()
                .flatMap(method -> List.of(method.getParameters()).map(Parameter::getName));
        this.example = standard.<Function<Key.Values, Object>>map(value -> given -> value)
                .orElse(factory.map(of -> given -> call(() -> of.invoke(null, arguments(factoryParameters, given)))));
    }

    static <T> Shape<T> shape(Class<T> type, Reflection types) {
        Records record = new Records(type, types);
        Seq<RecordComponent> components = Array.of(type.getRecordComponents());
        components.forEach(component -> record.slots.put(component.getName(), record.declare(component)));
        Seq<String> names = components.map(RecordComponent::getName);
        Constructor<?> constructor = opened((Constructor<?>) call(() -> type.getDeclaredConstructor(
                components.map(RecordComponent::getType).toJavaArray(Class<?>[]::new))));
        return new Keyed<>(
                names.map(name -> record.slot(name).key),
                given -> type.cast(call(() -> constructor.newInstance(record.arguments(names, given)))));
    }

    private Slot declare(RecordComponent component) {
        String name = component.getName();
        Method accessor = opened(component.getAccessor());
        Function<Object, Object> get = owner -> call(() -> accessor.invoke(owner));
        if (component.getType() == Option.class) {
            Type content = ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0];
            return plain(types.untyped(content).optional(name, owner -> Option.narrow((Option<?>) get.apply(owner))));
        }
        Shape<Object> shape = types.untyped(component.getGenericType());
        Option<Object> empty = Reflection.emptyOf(component.getType());
        if (example.isDefined() ? factoryParameters.contains(name) : empty.isEmpty()) {
            return plain(shape.key(name, get));
        }
        Key<Object, Option<Object>> key = shape.defaulted(name, get);
        return new Slot(
                key,
                given -> given.get(key)
                        .getOrElse(() -> example.map(value -> get.apply(value.apply(given)))
                                .getOrElse(empty::get)));
    }

    private static Slot plain(Key<Object, ?> key) {
        return new Slot(key, given -> given.get(key));
    }

    private Slot slot(String name) {
        return requireNonNull(slots.get(name));
    }

    private Object[] arguments(Seq<String> names, Key.Values given) {
        return names.map(name -> slot(name).value.apply(given)).toJavaArray();
    }

    /** The shortest static {@code of} or {@code by} whose parameters are all components. Their names need javac's -parameters. */
    private static Option<Method> factoryOf(Class<?> type) {
        Seq<RecordComponent> components = List.of(type.getRecordComponents());
        return List.of(type.getDeclaredMethods())
                .filter(method ->
                        (method.getName().equals("of") || method.getName().equals("by"))
                                && Modifier.isStatic(method.getModifiers())
                                && method.getReturnType() == type
                                && List.of(method.getParameters())
                                        .forAll(parameter -> components.exists(
                                                component -> component.getName().equals(parameter.getName())
                                                        && component.getType() == parameter.getType())))
                .sortBy(Method::toString)
                .minBy(Method::getParameterCount)
                .map(Records::opened);
    }

    private static <A extends AccessibleObject> A opened(A member) {
        try {
            member.setAccessible(true);
        } catch (RuntimeException e) {
            throw new InvalidValueException(
                    "type", "cannot be reached at " + member + ". Open its package to dev.spellwright.json");
        }
        return member;
    }

    private static Object call(Call call) {
        try {
            return requireNonNull(call.run(), "A record that is saved must hold no null. Use Option");
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
