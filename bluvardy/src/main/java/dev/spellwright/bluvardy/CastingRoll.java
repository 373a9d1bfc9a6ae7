package dev.spellwright.bluvardy;

import dev.spellwright.core.Check;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** B4 to B6: the d20, and the target that it must not exceed. */
record CastingRoll(String caster, Seq<Check.Modifier> modifiers, int target) {
    static final int NATURAL_FAILURE = 20;

    private static final Pool D20 = Pool.of(1, Die.of(20));
    private static final String WHY = "casting roll";

    static CastingRoll of(Bluvardy rules, BluvardyCaster caster, BluvardySpell spell, int verseModifier) {
        int quarters = 2 * caster.quarters();
        int normal = caster.primeRequisite() + quarters - spell.level() + verseModifier;
        int target = Overcasting.applies(caster, spell) ? rules.overcasting().halve(normal) : normal;
        List<Check.Modifier> terms = List.empty();
        terms = before(terms, "overcasting", target - normal);
        terms = before(terms, "verse", verseModifier);
        terms = before(terms, "spell level", -spell.level());
        terms = before(terms, "quarters", quarters);
        terms = before(terms, "prime requisite", caster.primeRequisite());
        return new CastingRoll(caster.name(), terms, target);
    }

    private static List<Check.Modifier> before(List<Check.Modifier> terms, String why, int amount) {
        return amount == 0 ? terms : terms.prepend(new Check.Modifier(why, amount));
    }

    Check roll(Roller roller) {
        int face = roller.roll(caster, WHY, D20);
        boolean passed = face <= target && face != NATURAL_FAILURE;
        return new Check(caster, WHY, face, modifiers, Check.Goal.ROLL_UNDER, target, passed);
    }
}
