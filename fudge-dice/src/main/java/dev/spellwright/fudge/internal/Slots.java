package dev.spellwright.fudge.internal;

import dev.spellwright.core.Roster;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.houserules.SpellAccess;
import io.vavr.control.Option;

/** F19: under Spell Lists, a caster's first spells fill the slots that their realm skill gives. */
public final class Slots {
    private Slots() {}

    /** How many of a caster's spells can be crafted or memorized. */
    public static int of(Fudge rules, FudgeCaster caster) {
        return rules.spellAccess() == SpellAccess.ANY_SPELL
                ? Roster.MAX_SIZE
                : caster.skill().map(rules.slotTable()::slotsFor).getOrElse(0);
    }

    /** The first spell that an edit would take out of its slot. */
    public static Option<FudgeSpell> moved(Fudge rules, FudgeCaster before, FudgeCaster after) {
        if (rules.spellAccess() == SpellAccess.ANY_SPELL) {
            return Option.none();
        }
        return before.spells()
                .toSeq()
                .take(of(rules, before))
                .find(spell ->
                        after.spells().indexOf(spell.name()) != before.spells().indexOf(spell.name()));
    }
}
