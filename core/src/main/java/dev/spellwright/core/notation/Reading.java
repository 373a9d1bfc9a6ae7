package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;

/** A finished roll gone over again, to say what became of each face and each check. */
final class Reading extends Tray {
    private final List<TermRoll> terms = new ArrayList<>();
    private final IdentityHashMap<Node, Fallen> fallen = new IdentityHashMap<>();
    private final IdentityHashMap<Node, String> notes = new IdentityHashMap<>();
    private Option<String> label = Option.none();

    private Reading(ExpressionRoll roll) {
        super(roll.expression(), Dice.scripted(roll.faces()), 0);
    }

    static Reading of(ExpressionRoll roll) {
        Reading reading = new Reading(roll);
        roll.expression().root().roll(reading);
        return reading;
    }

    /** Reads the term that a part came to, and gives its total. */
    int read(Node part, Term term) {
        Fallen dice = new Fallen(term, () -> roll(term.die));
        TermRoll read = new TermRoll(term.toString(), label, term.die, dice.faces());
        fallen.put(part, dice);
        terms.add(read);
        return read.total();
    }

    <T> T under(String inner, Supplier<T> roll) {
        Option<String> outer = label;
        label = Option.some(inner);
        T value = roll.get();
        label = outer;
        return value;
    }

    void note(Node part, String note) {
        notes.merge(part, note, String::concat);
    }

    Seq<TermRoll> terms() {
        return Array.ofAll(terms);
    }

    /** What to write after a part, with at most so many faces. */
    String noteOn(Node part, int facesShown) {
        Fallen dice = fallen.get(part);
        return (dice == null ? "" : dice.describe(facesShown)) + notes.getOrDefault(part, "");
    }
}
