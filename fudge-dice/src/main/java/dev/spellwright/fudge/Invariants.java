package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.memory.MemorizedSpell;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;

/** What makes a caster, a spell or a scene possible. */
final class Invariants {
    static final int MAX_WILLPOWER_TO_REGAIN = 2 * Trait.LIMIT;

    private Invariants() {}

    /** Runs on every copy, and so in every cast: nothing here may look through the caster's spells. */
    static void inRange(FudgeCaster caster) {
        Require.name("name", caster.name());
        Require.range("power", caster.power(), 0, FudgeSpell.MAX_POWER);
        Require.range("maxPower", caster.maxPower(), 0, FudgeSpell.MAX_POWER);
        Require.range("power", caster.power(), 0, caster.maxPower());
        present("magic", caster.magic());
        present("skill", caster.skill());
        present("affinity", caster.affinity());
        Require.range("defence", caster.defence(), -Trait.LIMIT, Trait.LIMIT);
        Require.range("willpowerToRegain", caster.willpowerToRegain(), 0, MAX_WILLPOWER_TO_REGAIN);
        Require.range("daysRested", caster.daysRested(), 0, TimeRule.MAX_DAYS);
        Require.range("daysWithoutCasting", caster.daysWithoutCasting(), 0, TimeRule.MAX_DAYS);
    }

    /** Runs when the spells or the memory change. */
    static FudgeCaster consistent(FudgeCaster caster) {
        caster.crafting().forEach(task -> known(caster, "crafting", task.spell()));
        caster.memorizing().forEach(task -> known(caster, "memorizing", task.spell()));
        Set<String> devices = new HashSet<>();
        for (MemorizedSpell held : caster.memorized()) {
            known(caster, "memorized", held.name());
            if (!devices.add(Text.fold(held.device()))) {
                throw new InvalidValueException(
                        "memorized", "must each have another kind of device, but " + held.device() + " is given twice");
            }
        }
        return caster;
    }

    /** An option and a map both take a null, which a save would not. */
    static void present(String field, Option<?> value) {
        if (value.isDefined()) {
            requireNonNull(value.get(), field);
        }
    }

    static void known(FudgeCaster caster, String field, String spell) {
        if (!caster.spells().contains(spell)) {
            throw new InvalidValueException(
                    field,
                    "must name one of the caster's spells (" + caster.spells().summary() + "), not " + spell);
        }
    }
}
