package dev.spellwright.fudge.memory;

import dev.spellwright.core.Refusal;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.internal.Affinity;
import io.vavr.control.Option;

/** What a caster may memorize (F10, F11). The limits hold on every day of the task, and never for a spell once held. */
final class MemoryLimits {
    private MemoryLimits() {}

    static Option<Refusal> refusal(Fudge rules, FudgeCaster caster, FudgeSpell spell, String device) {
        return otherTask(caster, spell, device)
                .orElse(() -> noRoom(caster, spell))
                .orElse(() -> beyondThem(rules, caster, spell))
                .orElse(() -> deviceInUse(caster, spell, device));
    }

    private static Option<Refusal> otherTask(FudgeCaster caster, FudgeSpell spell, String device) {
        return caster.memorizing()
                .filter(task ->
                        !caster.spells().get(task.spell()).equals(spell) || !Devices.same(task.device(), device))
                .map(task -> FudgeReason.BUSY_MEMORIZING.refuse(caster.name(), task.spell(), task.device()));
    }

    private static Option<Refusal> noRoom(FudgeCaster caster, FudgeSpell spell) {
        if (caster.remembers(spell.name())) {
            return Option.some(FudgeReason.ALREADY_MEMORIZED.refuse(caster.name(), spell.name()));
        }
        // A spell whose device is lost has kept its place.
        int held = caster.memorized().size();
        if (!caster.memorized().contains(spell.name()) && held >= caster.memoryCapacity()) {
            return Option.some(FudgeReason.MEMORY_FULL.refuse(caster.name(), caster.memoryCapacity(), held));
        }
        return Option.none();
    }

    private static Option<Refusal> beyondThem(Fudge rules, FudgeCaster caster, FudgeSpell spell) {
        if (spell.complexity().value() > caster.skill().get().value() + Affinity.bonus(rules, caster, spell)) {
            return Option.some(FudgeReason.TOO_COMPLEX.refuse(spell.name(), caster.name(), spell.complexity()));
        }
        int limit = rules.memoryLimit() == MemoryLimit.MAX_POWER
                ? caster.maxPower()
                : caster.willpower().value();
        if (spell.power() > limit) {
            return Option.some(FudgeReason.TOO_POWERFUL.refuse(spell.name(), spell.power(), caster.name(), limit));
        }
        return Option.none();
    }

    private static Option<Refusal> deviceInUse(FudgeCaster caster, FudgeSpell spell, String device) {
        return Devices.spellOn(caster, device)
                .filter(held -> !caster.spells().get(held.name()).equals(spell))
                .map(held -> FudgeReason.DEVICE_IN_USE.refuse(caster.name(), held.device(), held.name()));
    }
}
