package dev.spellwright.json;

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
import org.jspecify.annotations.Nullable;

/**
 * Builds a system's format from stated shapes, with no reflection. Start with {@link JsonFormat#stating}.
 *
 * @param <S> the system's scene
 */
public final class Statement<S extends Scene> {
    private final MagicSystem<S> standard;
    private final Shape<MagicSystem<S>> houseRules;
    private @Nullable Typed<S> scenes;
    private @Nullable Typed<? extends Caster> casters;
    private @Nullable Typed<? extends Spell> spells;
    private @Nullable Function<Roster<Caster>, S> sceneOf;
    private Union<Action<?, ?>> actions = Union.actions();
    private Union<Event> events = Union.events();
    private Seq<Reason> reasons = List.empty();

    @SuppressWarnings("unchecked") // A value's class is that of its type or below.
    <R extends MagicSystem<S>> Statement(R standard, Shape<R> houseRules) {
        this.standard = standard;
        this.houseRules = Parts.widen(new Typed<>((Class<R>) standard.getClass(), houseRules));
    }

    /** The system's scene. Required. */
    @CanIgnoreReturnValue
    public Statement<S> scene(Class<S> type, Shape<S> shape) {
        scenes = new Typed<>(type, shape);
        return this;
    }

    /** The system's caster, and how a scenario's casters make a scene. Required. */
    @CanIgnoreReturnValue
    public <C extends Caster> Statement<S> casters(Class<C> type, Shape<C> shape, Function<Roster<C>, S> scene) {
        Typed<C> typed = new Typed<>(type, shape);
        casters = typed;
        sceneOf = all -> scene.apply(Roster.ofAll(all.toSeq().map(typed::cast)));
        return this;
    }

    /** The system's spell, as {@link Shape#spell} gives it. Required. */
    @CanIgnoreReturnValue
    public <P extends Spell> Statement<S> spells(Class<P> type, Shape<P> shape) {
        spells = new Typed<>(type, shape);
        return this;
    }

    /** All the system's own actions. */
    @CanIgnoreReturnValue
    public Statement<S> actions(Union<Action<?, ?>> all) {
        actions = all;
        return this;
    }

    /** All the system's own events. */
    @CanIgnoreReturnValue
    public Statement<S> events(Union<Event> all) {
        events = all;
        return this;
    }

    /** Adds the system's own reasons for refusals. */
    @CanIgnoreReturnValue
    public Statement<S> reasons(Reason... values) {
        reasons = reasons.appendAll(List.of(values));
        return this;
    }

    /** The format. */
    public JsonFormat<S> build() {
        return JsonFormat.of(new Parts<>(
                standard,
                houseRules,
                required("scene", scenes),
                required("casters", casters),
                required("spells", spells),
                required("casters", sceneOf),
                actions.withShared(CoreShapes.ACTIONS),
                events.withShared(CoreShapes.EVENTS),
                reasons));
    }

    static <T> T required(String name, @Nullable T part) {
        if (part == null) {
            throw new InvalidValueException(name, "must be registered");
        }
        return part;
    }
}
