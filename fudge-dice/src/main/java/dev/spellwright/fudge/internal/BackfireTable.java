package dev.spellwright.fudge.internal;

import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.Backfire;
import dev.spellwright.fudge.DamageType;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** One critical failure of a release (F20, F21). */
record BackfireTable(FudgeScene scene, FudgeSpell spell, Roller roller, Result.Builder result) {
    private static final Seq<Backfire> ROWS = Vector.of(Backfire.values());
    private static final Pool ROW = Pool.of(8, Die.FUDGE).scoring(face -> Math.min(face, 0));
    private static final Pool MINUSES = TraitCheck.FOUR_DICE.scoring(face -> face < 0 ? 1 : 0);
    private static final Pool NOT_BLANK = TraitCheck.FOUR_DICE.scoring(Math::abs);

    /** The caster afterwards, and the scene with any effect that the spell left, for the caster to be put back in. */
    record Harm(FudgeCaster caster, FudgeScene scene) {}

    Harm roll(FudgeCaster caster) {
        Backfire row = ROWS.get(-roller.roll(caster.name(), "backfire", ROW));
        result.event(new FudgeEvent.Backfired(caster.name(), row));
        return switch (row) {
            case LIGHT_SHOW -> new Harm(Losses.stun(caster, result), scene);
            case EXPLOSION -> attack(Losses.stun(caster, result), -1, DamageType.BASHING);
            case RANDOM_TARGET -> stray(caster, anyoneElse(scene.casters(), caster), false);
            case REBOUND -> stray(caster, Option.some(caster.name()), false);
            case RAW_ENERGY -> attack(caster, 0, DamageType.LETHAL);
            case TEMPORARY_BREAKDOWN -> new Harm(temporaryBreakdown(caster), scene);
            case FULL_REBOUND -> stray(caster, Option.some(caster.name()), true);
            case BREAKDOWN -> new Harm(breakdown(caster), scene);
            case SEVERE_BREAKDOWN -> new Harm(severeBreakdown(caster), scene);
        };
    }

    /** The host keeps wounds, so the damage is only told. */
    private Harm attack(FudgeCaster caster, int odf, DamageType type) {
        int damage = roller.roll(caster.name(), "damage", TraitCheck.FOUR_DICE) + odf - caster.defence();
        result.event(new FudgeEvent.Damaged(caster.name(), Math.max(damage, 0), type));
        return new Harm(caster, scene);
    }

    /** A die with a side for each of the others, in the order that they joined. One other needs no die. */
    private Option<String> anyoneElse(Roster<FudgeCaster> casters, FudgeCaster caster) {
        int others = casters.size() - 1;
        if (others == 0) {
            return Option.none();
        }
        int pick = others == 1 ? 0 : roller.roll(caster.name(), "random target", Pool.of(1, Die.of(others))) - 1;
        int position = pick < casters.indexOf(caster.name()) ? pick : pick + 1;
        return Option.some(casters.toSeq().get(position).name());
    }

    private Harm stray(FudgeCaster caster, Option<String> victim, boolean fullBonuses) {
        result.event(new FudgeEvent.SpellStrayed(spell.name(), victim, fullBonuses));
        return new Harm(caster, victim.isEmpty() ? scene : LastingEffects.leave(scene, spell, victim, result));
    }

    private FudgeCaster temporaryBreakdown(FudgeCaster caster) {
        FudgeCaster after = lower(caster, roller.roll(caster.name(), "Willpower loss", MINUSES), false);
        int owed = caster.willpowerToRegain()
                + caster.willpower().value()
                - after.willpower().value();
        return after.withWillpowerToRegain(Math.min(owed, Limits.WILLPOWER_TO_REGAIN));
    }

    private FudgeCaster breakdown(FudgeCaster caster) {
        int months = roller.roll(caster.name(), "Willpower loss", NOT_BLANK);
        FudgeCaster after = lower(caster, months, true);
        if (months > 0) {
            result.event(new FudgeEvent.CastingLost(caster.name(), Option.some(months)));
        }
        return after.withDaysWithoutCasting(caster.daysWithoutCasting() + months * Rest.MONTH);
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
