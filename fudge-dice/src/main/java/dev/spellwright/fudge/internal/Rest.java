package dev.spellwright.fudge.internal;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.Trait;

/** What the passing of time does for one caster (F3, F5, F20, F21). */
public final class Rest {
    public static final int WEEK = 7;
    public static final int MONTH = 30;

    private Rest() {}

    /** Passes so many days, or only rounds if they are 0. */
    public static FudgeCaster pass(FudgeCaster caster, int days, Result.Builder result) {
        if (caster.stunned()) {
            result.event(new FudgeEvent.StunEnded(caster.name()));
        }
        FudgeCaster awake = caster.withStunned(false);
        return days == 0 ? awake : casting(willpower(Losses.crafting(awake, result), days, result), days, result);
    }

    private static FudgeCaster willpower(FudgeCaster caster, int days, Result.Builder result) {
        int owed = caster.willpowerToRegain();
        int rested = caster.daysRested() + days;
        if (rested < owed * WEEK) {
            return caster.withDaysRested(rested);
        }
        int ceiling = caster.castingLostForGood() ? Trait.POOR.value() : Trait.LIMIT;
        int regained = Math.min(owed, ceiling - caster.willpower().value());
        FudgeCaster after = caster.withWillpowerToRegain(0).withDaysRested(0);
        if (regained <= 0) {
            return after;
        }
        result.event(new FudgeEvent.WillpowerRegained(caster.name(), regained));
        return after.withWillpower(caster.willpower().plus(regained));
    }

    private static FudgeCaster casting(FudgeCaster caster, int days, Result.Builder result) {
        int left = Math.max(caster.daysWithoutCasting() - days, 0);
        if (left == 0 && caster.daysWithoutCasting() > 0 && !caster.castingLostForGood()) {
            result.event(new FudgeEvent.CastingRegained(caster.name()));
        }
        return caster.withDaysWithoutCasting(left);
    }
}
