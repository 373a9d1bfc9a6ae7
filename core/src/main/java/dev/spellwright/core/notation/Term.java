package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Like dice with at most one modifier. A roll only keeps the faces; what became of each is worked out on request. */
abstract class Term extends Node {
    final int count;
    final Die die;

    Term(int count, Die die, long min, long max) {
        super(min, max);
        this.count = count;
        this.die = die;
    }

    /** Room for the faces of nearly every roll. */
    int likelyFaces() {
        return count;
    }

    /** What became of this term's faces, which start at an index. */
    abstract List<Face> read(int[] faces, int from);

    /** The modifier in its standard spelling. */
    abstract String modifier();

    @Override
    final void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {
        visitor.accept(this, label);
    }

    @Override
    final void write(StringBuilder text, Supplier<String> notes) {
        text.append(count).append(die).append(modifier()).append(notes.get());
    }
}
