package dev.spellwright.json;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.json.Parts.Typed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a system's types into its format. Start with {@link JsonFormat#builder} or {@link JsonFormat#stating}.
 *
 * <p>A type that is given without a shape is read by reflection. A record is written with a key for each component, and
 * may hold strings, ints, longs, booleans, enums, records, sealed interfaces of records, and Vavr's {@code Option},
 * {@code Seq}, {@code SortedSet} and {@code SortedMap} with string keys, or a {@code Roster}. On the module path, open its
 * package to this module.
 *
 * @param <S> the system's scene
 */
public final class FormatBuilder<S extends Scene> {
    private final MagicSystem<S> standard;
    private @Nullable Reflection types;

    // Each shape waits for build, so that writing may come after the types that need it.
    private @Nullable Supplier<Shape<MagicSystem<S>>> houseRules;
    private @Nullable Supplier<Typed<S>> scenes;
    private @Nullable Supplier<Typed<? extends Caster>> casters;
    private @Nullable Supplier<Typed<? extends Spell>> spells;
    private Supplier<Union<Action<?, ?>>> actions = Union::actions;
    private Supplier<Union<Event>> events = Union::events;

    private @Nullable Function<Roster<Caster>, S> sceneOf;
    private Seq<Reason> reasons = List.empty();

    private FormatBuilder(MagicSystem<S> standard) {
        this.standard = standard;
    }

    @SuppressWarnings("unchecked") // A value's class is that of its type or below.
    static <S extends Scene, R extends MagicSystem<S>> FormatBuilder<S> stating(R standard, Shape<R> houseRules) {
        FormatBuilder<S> builder = new FormatBuilder<>(standard);
        builder.houseRules = () -> Parts.widen(new Typed<>((Class<R>) standard.getClass(), houseRules));
        return builder;
    }

    @SuppressWarnings("unchecked") // The house rules are read as the class of the standard ones.
    static <S extends Scene> FormatBuilder<S> reflecting(MagicSystem<S> standard, Class<S> scene) {
        FormatBuilder<S> builder = new FormatBuilder<>(standard);
        builder.houseRules = () -> Parts.widen(builder.reflected((Class<MagicSystem<S>>) standard.getClass()));
        builder.scenes = () -> builder.reflected(scene);
        return builder;
    }

    /** The system's scene. Required after {@link JsonFormat#stating}. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> scene(Class<S> type, Shape<S> shape) {
        scenes = () -> new Typed<>(type, shape);
        return this;
    }

    /** The system's caster, and how a scenario's casters make a scene. Required, with a shape or without. */
    @CanIgnoreReturnValue
    public <C extends Caster> FormatBuilder<S> casters(Class<C> type, Shape<C> shape, Function<Roster<C>, S> scene) {
        return takeCasters(type, scene, () -> new Typed<>(type, shape));
    }

    /** The same, by reflection. */
    @CanIgnoreReturnValue
    public <C extends Caster> FormatBuilder<S> casters(Class<C> type, Function<Roster<C>, S> scene) {
        return takeCasters(type, scene, () -> reflected(type));
    }

    private <C extends Caster> FormatBuilder<S> takeCasters(
            Class<C> type, Function<Roster<C>, S> scene, Supplier<Typed<? extends Caster>> typed) {
        casters = typed;
        sceneOf = all -> scene.apply(Roster.ofAll(all.toSeq().map(caster -> Parts.cast(type, caster))));
        return this;
    }

    /** The system's spell, as {@link Shape#spell} gives it. Required, with a shape or without. */
    @CanIgnoreReturnValue
    public <P extends Spell> FormatBuilder<S> spells(Class<P> type, Shape<P> shape) {
        spells = () -> new Typed<>(type, shape);
        return this;
    }

    /** The same, by reflection. */
    @CanIgnoreReturnValue
    public <P extends Spell> FormatBuilder<S> spells(Class<P> type) {
        spells = () -> reflected(type);
        return this;
    }

    /** All the system's own actions. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> actions(Union<Action<?, ?>> all) {
        actions = () -> all;
        return this;
    }

    /** Adds an action that is a record, or every record of a sealed interface, by reflection. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> actions(Class<?> type) {
        actions = adding(type, actions);
        return this;
    }

    /** All the system's own events. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> events(Union<Event> all) {
        events = () -> all;
        return this;
    }

    /** Adds an event that is a record, or every record of a sealed interface, by reflection. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> events(Class<? extends Event> type) {
        events = adding(type, events);
        return this;
    }

    /** Adds the system's own reasons for refusals. */
    @CanIgnoreReturnValue
    public FormatBuilder<S> reasons(Reason... values) {
        reasons = reasons.appendAll(List.of(values));
        return this;
    }

    /** Has reflection write a type that is not a record as one that has a format, such as {@code String} or a record. */
    @CanIgnoreReturnValue
    public <T, W> FormatBuilder<S> writing(Class<T> type, Class<W> as, Function<T, W> write, Function<W, T> read) {
        types().put(type, types().of(as).as(read, write));
        return this;
    }

    /** The format. A type that has none is rejected here, not at the first save. */
    public JsonFormat<S> build() {
        return JsonFormat.of(new Parts<>(
                standard,
                requireNonNull(houseRules).get(),
                required("scene", scenes).get(),
                required("casters", casters).get(),
                required("spells", spells).get(),
                required("casters", sceneOf),
                actions.get().withShared(CoreShapes.ACTIONS),
                events.get().withShared(CoreShapes.EVENTS),
                reasons));
    }

    private <T> Typed<T> reflected(Class<T> type) {
        return new Typed<>(type, types().of(type));
    }

    private <T> Supplier<Union<T>> adding(Class<?> type, Supplier<Union<T>> earlier) {
        return () -> types().union(earlier.get(), List.of(type));
    }

    /** Made on demand, so that a stated format never leads to reflection. */
    private Reflection types() {
        if (types == null) {
            types = new Reflection(standard);
        }
        return types;
    }

    private static <T> T required(String name, @Nullable T part) {
        if (part == null) {
            throw new InvalidValueException(name, "must be registered");
        }
        return part;
    }
}
