package dev.spellwright.json.codec;

import static java.util.Objects.requireNonNull;

import dev.spellwright.json.codec.Form.Given;
import dev.spellwright.json.codec.Form.Slot;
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
final class Records<T> {
    private interface Call {
        Object run() throws ReflectiveOperationException;
    }

    private final Registry registry;
    /** Makes a value to take defaults from. */
    private final Option<Slot<Object>> example;

    private final Seq<String> factoryParameters;
    private final Form<T> form = new Form<>();
    private final Map<String, Slot<Object>> slots = new HashMap<>();

    private Records(Class<T> type, Registry registry) {
        this.registry = registry;
        Option<Object> registered = registry.defaultsOf(type);
        Option<Method> factory = registered.isDefined() ? Option.none() : factoryOf(type);
        this.factoryParameters = factory.toList()
                .flatMap(method -> List.of(method.getParameters()).map(Parameter::getName));
        this.example = registered
                .<Slot<Object>>map(value -> given -> value)
                .orElse(factory.map(of -> given -> call(() -> of.invoke(null, arguments(factoryParameters, given)))));
    }

    static <T> Shape<T, Given> shape(Class<T> type, Registry registry) {
        Records<T> record = new Records<>(type, registry);
        Seq<RecordComponent> components = List.of(type.getRecordComponents());
        components.forEach(component -> record.slots.put(component.getName(), record.declare(component)));
        Seq<String> names = components.map(RecordComponent::getName);
        Constructor<?> constructor = opened((Constructor<?>) call(() -> type.getDeclaredConstructor(
                components.map(RecordComponent::getType).toJavaArray(Class<?>[]::new))));
        return record.form.making(
                given -> type.cast(call(() -> constructor.newInstance(record.arguments(names, given)))));
    }

    private Slot<Object> declare(RecordComponent component) {
        String name = component.getName();
        Method accessor = opened(component.getAccessor());
        Function<Object, Object> get = owner -> call(() -> accessor.invoke(owner));
        if (component.getType() == Option.class) {
            Type content = ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0];
            return form.optional(name, registry.untyped(content), owner -> Option.narrow((Option<?>) get.apply(owner)))
                    ::in;
        }
        Codec<Object> codec = registry.untyped(component.getGenericType());
        Option<Object> empty = registry.emptyOf(component.getType());
        if (example.isDefined() ? factoryParameters.contains(name) : empty.isEmpty()) {
            return form.required(name, codec, get::apply);
        }
        Slot<Option<Object>> slot = form.optional(name, codec, owner -> Option.some(get.apply(owner)));
        return given -> slot.in(given)
                .getOrElse(
                        () -> example.map(value -> get.apply(value.in(given))).getOrElse(empty::get));
    }

    private Object[] arguments(Seq<String> names, Given given) {
        return names.map(name -> requireNonNull(slots.get(name)).in(given)).toJavaArray();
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
        member.setAccessible(true);
        return member;
    }

    private static Object call(Call call) {
        try {
            return requireNonNull(call.run());
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
