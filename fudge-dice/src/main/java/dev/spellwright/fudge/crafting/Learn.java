package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeSpell;

/**
 * Gives a caster a spell that the GM has priced, so that they can craft it. It is free, and any spell may be added at
 * any time (F4), except that under Spell Lists it fills a slot for good (F19).
 *
 * @param caster the caster's name
 * @param spell the new spell
 */
public record Learn(String caster, FudgeSpell spell) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public Learn {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
    }

    /** Adds a spell to a caster's own. */
    public static Learn of(String caster, FudgeSpell spell) {
        return new Learn(caster, spell);
    }

    @Override
    public String describe() {
        return caster + " learns " + spell.name();
    }
}
