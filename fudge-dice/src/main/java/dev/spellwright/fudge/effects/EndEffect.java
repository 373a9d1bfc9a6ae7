package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.LastingEffects;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;

/**
 * Ends a lasting effect on the host's word, such as when its duration is up (F16).
 *
 * @param effect the effect's name
 */
public record EndEffect(String effect) implements FudgeAction<Result> {
    /** Rejects null. */
    public EndEffect {
        requireNonNull(effect, "effect");
    }

    /** Ends an effect. */
    public static EndEffect of(String effect) {
        return new EndEffect(effect);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return LastingEffects.find(scene, effect)
                .flatMap(found -> Plans.done(
                        scene.withEffects(scene.effects().without(effect)), new FudgeEvent.EffectEnded(found.name())));
    }

    @Override
    public String describe() {
        return "The effect " + effect + " is ended";
    }
}
