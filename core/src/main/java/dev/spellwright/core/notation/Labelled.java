package dev.spellwright.core.notation;

import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A part with a {@code [label]} after it. */
final class Labelled extends Wrapper {
    private final String label;

    Labelled(Node inner, String label) {
        super(inner);
        this.label = label;
    }

    @Override
    void forEachTerm(Option<String> outer, BiConsumer<Term, Option<String>> visitor) {
        inner.forEachTerm(Option.some(label), visitor);
    }

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        inner.write(text, notes);
        text.append(" [").append(label).append(']');
    }
}
