package dev.spellwright.fudge.internal;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.HeldCast;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A spell that has passed its release, and that only a counterspell can stop (F14, F15).
 *
 * @param scene the scene, in which the caster has paid and no cast is held
 */
public record Released(
        FudgeScene scene,
        FudgeCaster caster,
        FudgeSpell spell,
        Option<String> target,
        int degree,
        boolean fromMemory,
        Seq<String> tried) {
    /** Takes up the scene's held cast. */
    public static Either<Refusal, Released> held(FudgeScene scene) {
        if (scene.heldCast().isEmpty()) {
            return Either.left(FudgeReason.NO_HELD_CAST.refuse());
        }
        HeldCast held = scene.heldCast().get();
        FudgeCaster caster = scene.casters().get(held.caster());
        return Either.right(new Released(
                scene.withHeldCast(Option.none()),
                caster,
                caster.spells().get(held.spell()),
                held.target(),
                held.degree(),
                held.fromMemory(),
                held.tried()));
    }

    /** Meets each counterspell in turn. If none succeeds, the spell takes effect or is held open. */
    public Change<FudgeScene, CastResult> face(
            Seq<Countering> counters, FudgeCast.Timing timing, Roller roller, Result.Builder result) {
        FudgeScene after = scene;
        for (Countering counter : counters) {
            boolean cancelled = counter.magic().roll(roller, degree, result);
            after = after.withCaster(counter.pay(cancelled, result));
            if (cancelled) {
                return countered(after, counter.counterer(), roller, result);
            }
        }
        if (timing == FudgeCast.Timing.HELD_OPEN) {
            Seq<String> failed =
                    tried.appendAll(counters.map(counter -> counter.counterer().name()));
            HeldCast held = new HeldCast(caster.name(), spell.name(), target, degree, fromMemory, failed);
            return new Change<>(
                    after.withHeldCast(Option.some(held)), result.build(Outcome.HELD_OPEN, caster, spell, target));
        }
        after = LastingEffects.leave(after, spell, target, result);
        return new Change<>(after, result.build(Outcome.SUCCESS, caster, spell, target));
    }

    private Change<FudgeScene, CastResult> countered(
            FudgeScene after, FudgeCaster counterer, Roller roller, Result.Builder result) {
        result.event(new FudgeEvent.Countered(counterer.name(), spell.name()));
        boolean steady = TraitCheck.of(caster.name(), "Willpower", "Willpower", caster.willpower())
                .roll(roller, Trait.FAIR.value(), result);
        FudgeCaster shaken = steady ? caster : Losses.stun(caster, result);
        return new Change<>(after.withCaster(shaken), result.build(Outcome.COUNTERED, shaken, spell, target));
    }
}
