package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.LastingEffects;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;

/**
 * Puts an effect of the host's own in the scene, such as an old ward on a door (F16).
 *
 * @param effect the new effect
 */
public record AddEffect(Effect effect) implements FudgeAction<Result> {
    /** Rejects null. */
    public AddEffect {
        requireNonNull(effect, "effect");
    }

    /** Adds an effect. */
    public static AddEffect of(Effect effect) {
        return new AddEffect(effect);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        if (scene.effects().contains(effect.name())) {
            return Either.left(FudgeReason.EFFECT_NAME_TAKEN.refuse(effect.name()));
        }
        if (LastingEffects.isFull(scene)) {
            return Either.left(LastingEffects.tooMany());
        }
        Result.Builder result = Result.builder();
        return Plans.done(LastingEffects.add(scene, effect, result), result);
    }

    @Override
    public String describe() {
        return "The effect " + effect.name() + " is added";
    }
}
