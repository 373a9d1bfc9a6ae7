package dev.spellwright.fudge;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Resource;

/** F7: a release costs the spell's power with any named changes, and never less than nothing. */
final class PowerCostRule {
    private PowerCostRule() {}

    static int price(FudgeSpell spell, Adjustments adjustments) {
        return Math.max(spell.power() + adjustments.costChange(), 0);
    }

    static Cost itemised(FudgeCaster caster, FudgeSpell spell, Adjustments adjustments) {
        Cost usual = Cost.of(caster.name(), Resource.POWER, spell.power(), "spell");
        int unused = price(spell, adjustments) - spell.power() - adjustments.costChange();
        return adjustments
                .itemised(usual, caster.name(), Resource.POWER)
                .plus(caster.name(), Resource.POWER, unused, "minimum");
    }
}
