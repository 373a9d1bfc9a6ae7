package dev.spellwright.fudge;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Check;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;

/** F1: a trait and its modifiers, summed once and ready for 4dF. Matching the difficulty succeeds. */
record CheckRule(String who, String why, List<Check.Modifier> modifiers, int bonus) {
    static final Pool FOUR_DICE = Pool.of(4, Die.FUDGE);
    static final int NATURAL_BEST = 4;
    static final int NATURAL_WORST = -4;

    static CheckRule of(String who, String why, String name, Trait trait) {
        return new CheckRule(who, why, List.of(new Check.Modifier(name, trait.value())), trait.value());
    }

    /** Magic, when dealing with a spell. */
    static CheckRule magic(Fudge rules, FudgeCaster caster, FudgeSpell spell, String why, int modifier) {
        return of(caster.name(), why, "Magic", caster.magic().get())
                .plus("affinity", AffinityRule.bonus(rules, caster, spell))
                .plus("modifier", modifier);
    }

    CheckRule plus(Effort effort) {
        return plus("double power", effort == Effort.DOUBLE ? 1 : 0);
    }

    CheckRule plus(Adjustments named) {
        return named.modifiers().isEmpty()
                ? this
                : new CheckRule(who, why, modifiers.appendAll(named.modifiers()), bonus + named.modifier());
    }

    CheckRule plus(String name, int amount) {
        return amount == 0
                ? this
                : new CheckRule(who, why, modifiers.append(new Check.Modifier(name, amount)), bonus + amount);
    }

    /** Rolls, notes the check in the result, and says whether it passed. */
    boolean roll(Roller roller, int difficulty, Result.Builder result) {
        int dice = roller.roll(who, why, FOUR_DICE, total -> reaches(total, difficulty) ? 1 : 0);
        return tell(dice, difficulty, reaches(dice, difficulty), result);
    }

    /** As {@link #roll}, for a check that cannot change the action's outcome or cost. */
    boolean rollForDetail(Roller roller, int difficulty, Result.Builder result) {
        int dice = roller.rollForDetail(who, why, FOUR_DICE, total -> reaches(total, difficulty) ? 1 : 0);
        return tell(dice, difficulty, reaches(dice, difficulty), result);
    }

    boolean reaches(int dice, int difficulty) {
        return dice + bonus >= difficulty;
    }

    @CanIgnoreReturnValue
    boolean tell(int dice, int difficulty, boolean passed, Result.Builder result) {
        result.check(new Check(who, why, dice, modifiers, Check.Goal.MATCH, difficulty, passed));
        return passed;
    }
}
