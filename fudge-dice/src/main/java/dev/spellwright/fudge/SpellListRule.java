package dev.spellwright.fudge;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.houserules.SpellAccess;
import io.vavr.control.Either;

/** F4, F19: any spell can be learned, but under Spell Lists a caster's first spells fill their slots for good. */
final class SpellListRule {
    private SpellListRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> learn(Fudge rules, FudgeScene scene, Learn learn) {
        String spell = learn.spell().name();
        return Casters.find(scene.casters(), learn.caster())
                .filterOrElse(
                        it -> !it.spells().contains(spell), it -> FudgeReason.ALREADY_KNOWN.refuse(it.name(), spell))
                .filterOrElse(
                        it -> it.spells().size() < slots(rules, it),
                        it -> FudgeReason.NO_FREE_SLOT.refuse(it.name(), slots(rules, it)))
                .flatMap(caster -> Plan.done(
                        scene.withCaster(caster.withSpell(learn.spell())),
                        Result.builder().event(new FudgeEvent.Learned(caster.name(), spell))));
    }

    static Either<Refusal, FudgeSpell> inASlot(Fudge rules, FudgeCaster caster, FudgeSpell spell) {
        int slots = slots(rules, caster);
        return caster.spells().size() <= slots || caster.spells().indexOf(spell.name()) < slots
                ? Either.right(spell)
                : Either.left(FudgeReason.NOT_IN_A_SLOT.refuse(spell.name(), caster.name(), slots));
    }

    /** An edit may not take a spell out of its slot. */
    static Either<Refusal, FudgeCaster> keepsSlots(Fudge rules, FudgeCaster before, FudgeCaster after) {
        return before.spells()
                .toSeq()
                .take(rules.spellAccess() == SpellAccess.SPELL_LISTS ? slots(rules, before) : 0)
                .find(spell ->
                        after.spells().indexOf(spell.name()) != before.spells().indexOf(spell.name()))
                .map(moved -> FudgeReason.SLOT_FIXED.refuse(moved.name(), after.name()))
                .toEither(after)
                .swap();
    }

    private static int slots(Fudge rules, FudgeCaster caster) {
        return rules.spellAccess() == SpellAccess.ANY_SPELL
                ? Roster.MAX_SIZE
                : caster.skill().map(rules.slotTable()::slotsFor).getOrElse(0);
    }
}
