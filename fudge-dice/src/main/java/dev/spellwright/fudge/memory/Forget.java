package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

/**
 * Forgets a memorized spell, which frees its place and its kind of device (F10). It takes no time.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 */
public record Forget(String caster, String spell) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public Forget {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
    }

    /** Forgets a spell at will. */
    public static Forget of(String caster, String spell) {
        return new Forget(caster, spell);
    }

    @Override
    public String describe() {
        return caster + " forgets " + spell;
    }
}
