package dev.spellwright.core;

/** Something that players call by name. */
public interface Named {
    /** The name as the host wrote it. */
    String name();
}
