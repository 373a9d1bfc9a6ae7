package dev.spellwright.core.notation;

import java.util.function.Supplier;

/** A part in parentheses. */
final class Group extends Wrapper {
    Group(Node inner) {
        super(inner);
    }

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        inner.write(text.append('('), notes);
        text.append(')');
    }
}
