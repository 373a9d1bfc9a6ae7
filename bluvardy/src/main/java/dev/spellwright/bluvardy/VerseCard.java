package dev.spellwright.bluvardy;

import dev.spellwright.core.Refusal;
import io.vavr.control.Option;

/**
 * How a prepared verse stands for one caster and spell (B12).
 *
 * @param verse the verse as it was given
 * @param fresh whether none of its couplets is used up
 * @param fault what is wrong with the verse itself, such as having too few lines
 */
public record VerseCard(String verse, boolean fresh, Option<Refusal> fault) {
    /** Whether the verse is fresh and has no fault. */
    public boolean isUsable() {
        return fresh && fault.isEmpty();
    }
}
