package dev.spellwright.core.rules;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.text.Text;

/** Checks for builders and constructors, quick enough to run on every copy. */
public final class Require {
    private static final int NAME_LENGTH = 200;

    private Require() {}

    /** Gives the value back if it is within the bounds, both included. */
    @CanIgnoreReturnValue
    public static int range(String field, int value, int min, int max) {
        if (value < min || value > max) {
            throw outOfRange(field, value, min, max);
        }
        return value;
    }

    // Apart, so that the check itself stays small enough to inline.
    private static InvalidValueException outOfRange(String field, int value, int min, int max) {
        return new InvalidValueException(field, "must be from " + min + " to " + max + ", but was " + value);
    }

    /** Gives a name back if it has something to see and at most 200 characters. */
    @CanIgnoreReturnValue
    public static String name(String field, String name) {
        int length = requireNonNull(name, field).length();
        if (length == 0
                || length > NAME_LENGTH
                || (!startsVisibly(name) && Text.fold(name).isEmpty())) {
            throw new InvalidValueException(field, "must have from 1 to " + NAME_LENGTH + " characters, not all blank");
        }
        return name;
    }

    private static boolean startsVisibly(String name) {
        return Character.isLetterOrDigit(name.charAt(0));
    }
}
