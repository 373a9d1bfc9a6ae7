package dev.spellwright.json;

import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Check;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.Journal.Entry;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/**
 * The steps of one saved journal, being read or written. Each takes one line. Rolls, checks and costs are rows of values.
 * A caster is given whole once, and from then on as a name and what has changed. Their spell is given by its name.
 */
final class Steps<S extends Scene> {
    static final String KEY = "steps";

    private final Parts<S> parts;
    private final Map<String, Caster> lastSeen = new HashMap<>();
    private final Shape<Entry<S>> step;

    /** Those of the caster whose key came last. */
    private Roster<? extends Spell> spells = Roster.empty();

    private Steps(Parts<S> parts, Shape<Action<S, ?>> action, Shape<Event> event) {
        this.parts = parts;
        this.step = Shape.of(
                Entry::new,
                action.key("play", Entry::action),
                row(CoreShapes.ROLL).list().unlessUsual("rolls", Entry::rolls, List.empty()),
                result(event).key("result", Entry::result));
    }

    static <S extends Scene> Shape<Seq<Entry<S>>> shape(
            Parts<S> parts, Shape<Action<S, ?>> action, Shape<Event> event) {
        return new Custom<>(
                (node, reading) -> Vector.ofAll(
                        Containers.each(new Steps<>(parts, action, event).step).read(node, reading)),
                (entries, out) -> new Steps<>(parts, action, event).write(entries, out));
    }

    /** One step that stands alone, as clients are sent it. */
    static <S extends Scene> Shape<Entry<S>> whole(Shape<Action<S, ?>> action, Shape<Result> result) {
        return Shape.of(
                Entry::new,
                action.key("play", Entry::action),
                CoreShapes.ROLL.list().key("rolls", Entry::rolls),
                result.key("result", Entry::result));
    }

    private void write(Seq<Entry<S>> entries, JsonGenerator out) {
        out.writeRawValue("[");
        long length = 0;
        for (Entry<S> entry : entries) {
            String line = (length == 0 ? "\n    " : ",\n    ") + Documents.oneLine(step, entry);
            length += line.length();
            if (length > Document.MAX_LENGTH) {
                throw Documents.tooLong();
            }
            out.writeRaw(line);
        }
        out.writeRaw(entries.isEmpty() ? "]" : "\n  ]");
    }

    private static <T> Shape<T> row(Shape<T> object) {
        return ((Keyed<T>) object).asRow();
    }

    private Shape<Result> result(Shape<Event> event) {
        Key<Result, Outcome> outcome = CoreShapes.OUTCOME.key("outcome", Result::outcome);
        Key<Result, Cost> cost =
                CoreShapes.cost(row(CoreShapes.COST_ITEM)).unlessUsual("cost", Result::cost, Cost.NONE);
        Key<Result, Time> time = Shape.TIME.unlessUsual("time", Result::time, Time.NONE);
        Key<Result, Seq<Check>> checks = row(CoreShapes.check(row(CoreShapes.MODIFIER)))
                .list()
                .unlessUsual("checks", Result::checks, List.empty());
        Key<Result, Seq<Event>> events = event.list().unlessUsual("events", Result::events, List.empty());
        Key<Result, Option<Caster>> by = new Custom<>(this::readCaster, this::writeCaster)
                .optional("caster", result -> Answers.asCast(result).map(CastResult::caster));
        Key<Result, Option<Spell>> of = new Custom<>(this::readSpell, this::writeSpell)
                .optional("spell", result -> Answers.asCast(result).map(CastResult::spell));
        Key<Result, Option<String>> at = Answers.target();
        return Shape.ofKeys(
                v -> Answers.finish(
                        Answers.gather(v.get(cost), v.get(time), v.get(checks), v.get(events)),
                        v.get(outcome),
                        v.get(by),
                        v.get(of),
                        v.get(at)),
                outcome,
                TEXT.readOnly("summary"),
                cost,
                time,
                checks,
                events,
                by,
                of,
                at);
    }

    private Caster readCaster(Node node, Reading reading) {
        if (node.kind() != Node.Kind.LIST) {
            return seen(parts.caster().read(node, reading));
        }
        Seq<Node> row = List.ofAll(node.elements());
        Caster before = row.size() == 2 ? lastSeen.get(row.head().scalar("a name")) : null;
        if (before == null) {
            throw node.impossible("this must be the name of a caster of an earlier step, and then what has changed");
        }
        return seen(parts.casterSince(before).read(row.last(), reading));
    }

    private void writeCaster(Caster caster, JsonGenerator out) {
        Caster before = lastSeen.get(caster.name());
        if (before == null) {
            parts.caster().write(seen(caster), out);
        } else {
            out.writeStartArray().writeString(caster.name());
            parts.casterSince(before).write(seen(caster), out);
            out.writeEndArray();
        }
    }

    private Caster seen(Caster caster) {
        lastSeen.put(caster.name(), caster);
        spells = caster.spells();
        return caster;
    }

    private Spell readSpell(Node node, Reading reading) {
        if (!node.isScalar()) {
            return parts.spell().read(node, reading);
        }
        return spells.find(node.scalar("a name"))
                .getOrElseThrow(() -> node.wrong("a whole spell, or one of the caster's (" + spells.summary() + ")"));
    }

    private void writeSpell(Spell spell, JsonGenerator out) {
        if (spells.find(spell.name()).exists(spell::equals)) {
            out.writeString(spell.name());
        } else {
            parts.spell().write(spell, out);
        }
    }
}
