package dev.spellwright.fudge;

import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** F20, F21: one critical failure of a release, which also wipes a spell cast from memory (F12). */
record BackfireRule(Roller roller, Result.Builder result) {
    private static final Seq<Backfire> ROWS = Vector.of(Backfire.values());
    private static final Pool ROW = Pool.of(8, Die.FUDGE).scoring(face -> Math.min(face, 0));
    private static final Pool MINUSES = CheckRule.FOUR_DICE.scoring(face -> face < 0 ? 1 : 0);
    private static final Pool NOT_BLANK = CheckRule.FOUR_DICE.scoring(Math::abs);

    Casting roll(Casting casting) {
        String name = casting.caster().name();
        Backfire row = ROWS.get(-roller.rollForDetail(name, "backfire", ROW));
        result.event(new FudgeEvent.Backfired(name, row));
        Casting harmed = harm(row, casting, casting.caster());
        return casting.fromMemory() ? harmed.with(MemoryRule.wipe(harmed.caster(), casting.spell(), result)) : harmed;
    }

    private Casting harm(Backfire row, Casting casting, FudgeCaster caster) {
        return switch (row) {
            case LIGHT_SHOW -> casting.with(TimeRule.stun(caster, result));
            case EXPLOSION -> casting.with(attack(TimeRule.stun(caster, result), -1, DamageType.BASHING));
            case RANDOM_TARGET -> stray(casting, anyoneElse(casting.scene().casters(), caster), false);
            case REBOUND -> stray(casting, Option.some(caster.name()), false);
            case RAW_ENERGY -> casting.with(attack(caster, 0, DamageType.LETHAL));
            case TEMPORARY_BREAKDOWN -> casting.with(temporaryBreakdown(caster));
            case FULL_REBOUND -> stray(casting, Option.some(caster.name()), true);
            case BREAKDOWN -> casting.with(breakdown(caster));
            case SEVERE_BREAKDOWN -> casting.with(severeBreakdown(caster));
        };
    }

    /** The host keeps wounds, so the damage is only told. */
    private FudgeCaster attack(FudgeCaster caster, int odf, DamageType type) {
        int damage = roller.rollForDetail(caster.name(), "damage", CheckRule.FOUR_DICE) + odf - caster.defence();
        result.event(new FudgeEvent.Damaged(caster.name(), Math.max(damage, 0), type));
        return caster;
    }

    /** A die with a side for each of the others, in the order that they joined. One other needs no die. */
    private Option<String> anyoneElse(Roster<FudgeCaster> casters, FudgeCaster caster) {
        int others = casters.size() - 1;
        if (others == 0) {
            return Option.none();
        }
        int pick =
                others == 1 ? 0 : roller.rollForDetail(caster.name(), "random target", Pool.of(1, Die.of(others))) - 1;
        int position = pick < casters.indexOf(caster.name()) ? pick : pick + 1;
        return Option.some(casters.toSeq().get(position).name());
    }

    private Casting stray(Casting casting, Option<String> victim, boolean fullBonuses) {
        result.event(new FudgeEvent.SpellStrayed(casting.spell().name(), victim, fullBonuses));
        return victim.isEmpty() ? casting : EffectRule.leave(casting, victim, result);
    }

    private FudgeCaster temporaryBreakdown(FudgeCaster caster) {
        FudgeCaster after = lower(caster, roller.rollForDetail(caster.name(), "Willpower loss", MINUSES), false);
        int owed = caster.willpowerToRegain()
                + caster.willpower().value()
                - after.willpower().value();
        return after.withWillpowerToRegain(Math.min(owed, Invariants.MAX_WILLPOWER_TO_REGAIN));
    }

    private FudgeCaster breakdown(FudgeCaster caster) {
        int months = roller.rollForDetail(caster.name(), "Willpower loss", NOT_BLANK);
        FudgeCaster after = lower(caster, months, true);
        if (months > 0) {
            result.event(new FudgeEvent.CastingLost(caster.name(), Option.some(months)));
        }
        return after.withDaysWithoutCasting(caster.daysWithoutCasting() + months * TimeRule.MONTH);
    }

    private FudgeCaster severeBreakdown(FudgeCaster caster) {
        FudgeCaster after = lower(caster, caster.willpower().value() - Trait.POOR.value(), true);
        result.event(new FudgeEvent.CastingLost(caster.name(), Option.none()));
        return after.withCastingLostForGood(true);
    }

    private FudgeCaster lower(FudgeCaster caster, int points, boolean forGood) {
        int lost = Math.min(points, caster.willpower().value() + Trait.LIMIT);
        if (lost <= 0) {
            return caster;
        }
        result.event(new FudgeEvent.WillpowerLost(caster.name(), lost, forGood));
        return caster.withWillpower(caster.willpower().plus(-lost));
    }
}
