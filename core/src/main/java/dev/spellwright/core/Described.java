package dev.spellwright.core;

import dev.spellwright.core.text.Text;

/** Something that can be told in a line of English. The wording may change between releases. */
public interface Described {
    /** The line with names exactly as given, for authors to implement. Show {@link #summary()} instead. */
    String describe();

    /** The line with control characters escaped, fit for a chat message or a terminal. */
    default String summary() {
        return Text.oneLine(describe());
    }
}
