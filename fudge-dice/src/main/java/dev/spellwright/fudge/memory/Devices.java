package dev.spellwright.fudge.memory;

import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.FudgeCaster;
import io.vavr.control.Option;

/** Finding a caster's mnemonic devices by their kind, in any letter case. */
final class Devices {
    private Devices() {}

    static boolean same(String one, String other) {
        return Text.fold(one).equals(Text.fold(other));
    }

    static Option<MemorizedSpell> spellOn(FudgeCaster caster, String device) {
        return caster.memorized().toSeq().find(held -> same(held.device(), device));
    }

    static FudgeCaster holding(FudgeCaster caster, MemorizedSpell spell) {
        return caster.withMemorized(caster.memorized().with(spell));
    }
}
