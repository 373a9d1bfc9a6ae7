package dev.spellwright.json;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** All that one system states of its format. */
record Parts<S extends Scene>(
        MagicSystem<S> standard,
        Shape<MagicSystem<S>> houseRules,
        Typed<S> scenes,
        Typed<? extends Caster> casters,
        Typed<? extends Spell> spells,
        Function<Roster<Caster>, S> sceneOf,
        Union<Action<?, ?>> actions,
        Union<Event> events,
        Seq<Reason> reasons) {
    /** A shape with its type, so that it can stand for a supertype. */
    record Typed<T>(Class<T> type, Shape<T> shape) {
        Typed<T> since(Object before) {
            return new Typed<>(type, shape.since(cast(type, before)));
        }
    }

    static <T> T cast(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            throw new InvalidValueException(
                    value.getClass().getName(), "cannot be written by a format for " + type.getName());
        }
        return type.cast(value);
    }

    static <U, T extends U> Shape<U> widen(Typed<T> typed) {
        return new Converted<>(typed.shape, value -> cast(typed.type, value), typed.shape::read);
    }

    Shape<Caster> caster() {
        return widen(casters);
    }

    Shape<Caster> casterSince(Caster before) {
        return widen(casters.since(before));
    }

    Shape<Spell> spell() {
        return widen(spells);
    }
}
