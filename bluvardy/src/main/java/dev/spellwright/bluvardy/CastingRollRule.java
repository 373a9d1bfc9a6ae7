package dev.spellwright.bluvardy;

import dev.spellwright.core.Check;
import dev.spellwright.core.Check.Modifier;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** B4 to B6: the d20, and the target that it must not exceed. */
record CastingRollRule(String caster, Seq<Modifier> modifiers, int target) {
    static final int NATURAL_FAILURE = 20;

    private static final Pool D20 = Pool.of(1, Die.of(20));
    private static final String WHY = "casting roll";

    static CastingRollRule of(Bluvardy rules, BluvardyCaster caster, BluvardySpell spell, BluvardyCast cast) {
        int quarters = 2 * caster.quarters();
        int normal = caster.primeRequisite()
                + quarters
                - spell.level()
                + cast.modifier()
                + cast.adjustments().modifier();
        int target = OvercastingRule.applies(caster, spell) ? OvercastingRule.halve(rules, normal) : normal;
        // From the last term to the first, since a list grows at its head.
        List<Modifier> terms = before(List.empty(), "overcasting", target - normal);
        for (Modifier named : cast.adjustments().modifiers().reverse()) {
            terms = before(terms, named.why(), named.amount());
        }
        terms = before(terms, "verse", cast.modifier());
        terms = before(terms, "spell level", -spell.level());
        terms = before(terms, "quarters", quarters);
        terms = before(terms, "prime requisite", caster.primeRequisite());
        return new CastingRollRule(caster.name(), terms, target);
    }

    private static List<Modifier> before(List<Modifier> terms, String why, int amount) {
        return amount == 0 ? terms : terms.prepend(new Modifier(why, amount));
    }

    Check roll(Roller roller) {
        int face = roller.roll(caster, WHY, D20, this::gist);
        return new Check(caster, WHY, face, modifiers, Check.Goal.ROLL_UNDER, target, passes(face));
    }

    private int gist(int face) {
        return face == NATURAL_FAILURE ? face : passes(face) ? 1 : 0;
    }

    private boolean passes(int face) {
        return face <= target && face != NATURAL_FAILURE;
    }
}
