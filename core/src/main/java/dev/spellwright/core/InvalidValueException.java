package dev.spellwright.core;

import dev.spellwright.core.text.Text;

/** An impossible value given to a builder, a constructor or a {@code with} method. */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The name of the field at fault. */
    private final String field;

    /** Makes the message from the field's name and the rest of a sentence, such as "must be from 0 to 4". */
    public InvalidValueException(String field, String problem) {
        super(Text.oneLine(field + " " + problem));
        this.field = field;
    }

    /** The name of the field at fault, as its accessor spells it. */
    public String field() {
        return field;
    }
}
