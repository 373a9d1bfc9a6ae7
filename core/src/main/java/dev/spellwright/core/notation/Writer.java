package dev.spellwright.core.notation;

import java.util.function.Function;

/** The standard spelling as it is written, with a note after any part that has one. */
final class Writer {
    private final StringBuilder text = new StringBuilder();
    private final Function<Node, String> notes;

    Writer(Function<Node, String> notes) {
        this.notes = notes;
    }

    Writer add(Node part) {
        part.write(this);
        return add(notes.apply(part));
    }

    Writer add(String words) {
        text.append(words);
        return this;
    }

    /** A number of dice or sides, or a modifier's number: in parentheses unless it is written out. */
    Writer addNumber(Node number) {
        return number instanceof Constant ? add(number) : add("(").add(number).add(")");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
