package dev.spellwright.fudge.internal;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Finding and placing the scene's lasting effects (F16). */
public final class LastingEffects {
    /** Leaves room for a number within the longest name. */
    private static final int STEM_LENGTH = 190;

    private LastingEffects() {}

    public static Either<Refusal, Effect> find(FudgeScene scene, String name) {
        return scene.effects()
                .find(name)
                .toEither(() ->
                        FudgeReason.UNKNOWN_EFFECT.refuse(name, scene.effects().summary()));
    }

    public static boolean isFull(FudgeScene scene) {
        return scene.effects().size() == Roster.MAX_SIZE;
    }

    public static Refusal tooMany() {
        return FudgeReason.TOO_MANY_EFFECTS.refuse(Roster.MAX_SIZE);
    }

    public static FudgeScene add(FudgeScene scene, Effect effect, Result.Builder result) {
        result.event(new FudgeEvent.EffectBegan(effect.name(), effect.target()));
        return scene.withEffects(scene.effects().with(effect));
    }

    /** Leaves the effect of a spell that has hit, if it is one that lasts. */
    static FudgeScene leave(FudgeScene scene, FudgeSpell spell, Option<String> target, Result.Builder result) {
        if (!spell.lasting()) {
            return scene;
        }
        // Counting on from the number of effects finds a free name at once, however many there are.
        String name = spell.name();
        for (int number = scene.effects().size() + 1; scene.effects().contains(name); number++) {
            name = Text.shorten(spell.name(), STEM_LENGTH) + " " + number;
        }
        return add(scene, new Effect(name, spell, target), result);
    }
}
