package dev.spellwright.core;

/** Something that happened during an action, described in a sentence. Each system has a sealed set of them. */
public interface Event extends Described {}
