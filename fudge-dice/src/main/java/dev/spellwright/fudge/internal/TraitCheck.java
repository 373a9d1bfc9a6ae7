package dev.spellwright.fudge.internal;

import dev.spellwright.core.Check;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import io.vavr.collection.List;

/** F1: a trait and its modifiers, summed once and ready for 4dF. Matching the difficulty succeeds. */
public record TraitCheck(String who, String why, List<Check.Modifier> modifiers, int bonus) {
    public static final Pool FOUR_DICE = Pool.of(4, Die.FUDGE);
    static final int NATURAL_BEST = 4;
    static final int NATURAL_WORST = -4;

    static TraitCheck of(String who, String why, String name, Trait trait) {
        return new TraitCheck(who, why, List.of(new Check.Modifier(name, trait.value())), trait.value());
    }

    /** Magic, when dealing with a spell. */
    public static TraitCheck magic(Fudge rules, FudgeCaster caster, FudgeSpell spell, String why, int modifier) {
        return of(caster.name(), why, "Magic", caster.magic().get())
                .plus("affinity", Affinity.bonus(rules, caster, spell))
                .plus("modifier", modifier);
    }

    public TraitCheck plus(Effort effort) {
        return plus("double power", effort == Effort.DOUBLE ? 1 : 0);
    }

    TraitCheck plus(String name, int amount) {
        return amount == 0
                ? this
                : new TraitCheck(who, why, modifiers.append(new Check.Modifier(name, amount)), bonus + amount);
    }

    /** Rolls, notes the check in the result, and says whether it passed. */
    public boolean roll(Roller roller, int difficulty, Result.Builder result) {
        int dice = dice(roller);
        boolean passed = dice + bonus >= difficulty;
        result.check(told(dice, difficulty, passed));
        return passed;
    }

    int dice(Roller roller) {
        return roller.roll(who, why, FOUR_DICE);
    }

    Check told(int dice, int difficulty, boolean passed) {
        return new Check(who, why, dice, modifiers, Check.Goal.MATCH, difficulty, passed);
    }
}
