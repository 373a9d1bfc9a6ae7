package dev.spellwright.fudge;

/** F18: +1 with spells of the caster's type, and -1 with its opposite. */
final class AffinityRule {
    private AffinityRule() {}

    static int bonus(Fudge rules, FudgeCaster caster, FudgeSpell spell) {
        if (caster.affinity().isEmpty() || spell.type().isEmpty()) {
            return 0;
        }
        SpellType own = caster.affinity().get();
        SpellType type = spell.type().get();
        if (own.equals(type)) {
            return 1;
        }
        return rules.affinityTable().opposes(own, type) ? -1 : 0;
    }
}
