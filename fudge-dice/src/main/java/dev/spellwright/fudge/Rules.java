package dev.spellwright.fudge;

import dev.spellwright.core.Action;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Rulebook;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.RecoverDevice;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** The rule for each action, and the guard that comes before them all. */
final class Rules {
    private static final Rulebook<Fudge, FudgeScene> BOOK = Rulebook.<Fudge, FudgeScene>empty()
            .with(FudgeCast.class, CastRule::cast)
            .with(Counterspell.class, CounterspellRule::counter)
            .with(CloseCast.class, CounterspellRule::close)
            .with(Craft.class, CraftingRule::craft)
            .with(Abandon.class, TaskRule::abandon)
            .with(Memorize.class, MemoryRule::memorize)
            .with(Forget.class, MemoryRule::forget)
            .with(LoseDevice.class, DeviceRule::lose)
            .with(RecoverDevice.class, DeviceRule::recover)
            .with(Detect.class, DetectionRule::detect)
            .with(Identify.class, DetectionRule::identify)
            .with(Dispel.class, DispelRule::dispel)
            .with(AddEffect.class, EffectRule::add)
            .with(EndEffect.class, EffectRule::end)
            .with(Challenge.class, ChallengeRule::challenge)
            .with(Decline.class, ChallengeRule::decline)
            .with(PowerProjection.class, PowerProjectionRule::project)
            .with(Learn.class, SpellListRule::learn)
            .with(PassTime.class, TimeRule::pass)
            .with(Restore.class, RestoreRule::restore)
            .with(Join.class, SceneRule::join)
            .with(Leave.class, SceneRule::leave)
            .with(Edit.class, SceneRule::edit);

    private Rules() {}

    static <R extends Result> Either<Refusal, Plan<FudgeScene, R>> check(
            Fudge rules, FudgeScene scene, Action<FudgeScene, R> action) {
        boolean settlesACast = action instanceof Counterspell || action instanceof CloseCast;
        return settlesACast
                ? BOOK.check(rules, scene, action)
                : guard(scene).flatMap(free -> BOOK.check(rules, free, action));
    }

    /** F15: everything else waits while a cast is held open. */
    static Either<Refusal, FudgeScene> guard(FudgeScene scene) {
        Option<HeldCast> held = scene.heldCast();
        return held.isEmpty()
                ? Either.right(scene)
                : Either.left(FudgeReason.CAST_HELD_OPEN.refuse(
                        held.get().caster(), held.get().spell()));
    }
}
