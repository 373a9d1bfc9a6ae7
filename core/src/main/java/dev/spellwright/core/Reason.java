package dev.spellwright.core;

import java.util.Locale;

/** A kind of {@link Refusal}. Core and each system list theirs in an enum. */
public interface Reason {
    /** The enum constant's name. */
    String name();

    /** The name as a code that is kept from release to release, such as "unknown-spell". */
    default String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** An English sentence or two that say what to do, with a {@code {placeholder}} for each detail. */
    String template();

    /** A refusal for this reason, given one detail for each placeholder in the order that they first appear. */
    default Refusal refuse(Object... details) {
        return new Refusal(this, details);
    }
}
