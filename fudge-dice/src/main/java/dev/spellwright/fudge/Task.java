package dev.spellwright.fudge;

import java.util.Locale;

/** The two tasks that gather points turn by turn. A caster can have one of each. */
public enum Task {
    /** Crafting a spell, at one roll a round (F5). */
    CRAFTING,
    /** Memorizing a spell, at one roll a day (F9). */
    MEMORIZING;

    /** The turns that one action spends on a task unless told otherwise (F8). */
    public static final int USUAL_TURNS = 100;

    /** The most turns that one action can spend on a task. */
    public static final int MAX_TURNS = 100_000;

    /** The task in a lower-case word. */
    public String summary() {
        return name().toLowerCase(Locale.ROOT);
    }
}
