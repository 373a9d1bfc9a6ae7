package dev.spellwright.core;

/** A kind of {@link Refusal}. Core and each system list theirs in an enum. */
public interface Reason {
    /** The enum constant's name, from which the refusal's code is made. */
    String name();

    /** An English sentence or two that say what to do, with a {@code {placeholder}} for each detail. */
    String template();

    /** A refusal for this reason, given one detail for each placeholder in the order that they first appear. */
    default Refusal refuse(Object... details) {
        return new Refusal(this, details);
    }
}
