package dev.spellwright.json;

import static dev.spellwright.json.Answers.Layout.COMPACT;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Event;
import dev.spellwright.core.Journal.Entry;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/**
 * The steps of one saved journal, being read or written. Each takes one line. Rolls, checks and costs are rows of values.
 * A caster is given whole once, and from then on as a name and what has changed. Their spell is given by its name.
 */
final class Steps<S extends Scene> {

    private final Parts<S> parts;
    private final Map<String, Caster> lastSeen = new HashMap<>();
    private final Shape<Entry<S>> step;

    /** Those of the caster whose key came last. */
    private Roster<? extends Spell> spells = Roster.empty();

    private Steps(Parts<S> parts, Shape<Action<S, ?>> action, Shape<Event> event) {
        this.parts = parts;
        Shape<Caster> caster = new Custom<>(this::readCaster, this::writeCaster);
        Shape<Spell> spell = new Custom<>(this::readSpell, this::writeSpell);
        this.step = Answers.step(COMPACT, action, Answers.result(COMPACT, event, caster, spell));
    }

    static <S extends Scene> Shape<Seq<Entry<S>>> shape(
            Parts<S> parts, Shape<Action<S, ?>> action, Shape<Event> event) {
        return new Custom<>(
                (node, reading) -> Vector.ofAll(
                        Containers.each(new Steps<>(parts, action, event).step).read(node, reading)),
                (entries, out) -> new Steps<>(parts, action, event).write(entries, out));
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
