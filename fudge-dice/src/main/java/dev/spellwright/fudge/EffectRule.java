package dev.spellwright.fudge;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F16: a lasting spell leaves an effect in the scene, and the host can add and end effects too. */
final class EffectRule {
    /** Leaves room for a number within the longest name. */
    private static final int STEM_LENGTH = 190;

    private EffectRule() {}

    /** Leaves the effect of a spell that has hit, if it is one that lasts. */
    static Casting leave(Casting casting, Option<String> target, Result.Builder result) {
        FudgeSpell spell = casting.spell();
        if (!spell.lasting()) {
            return casting;
        }
        Effect effect = Effect.of(spell).withName(freeName(casting.scene().effects(), spell.name()));
        return casting.in(place(casting.scene(), target.map(effect::on).getOrElse(effect), result));
    }

    /** Counting on from the number of effects finds a free name at once, however many there are. */
    private static String freeName(Roster<Effect> effects, String spell) {
        String name = spell;
        for (int number = effects.size() + 1; effects.contains(name); number++) {
            name = Text.shorten(spell, STEM_LENGTH) + " " + number;
        }
        return name;
    }

    static Either<Refusal, Plan<FudgeScene, Result>> add(Fudge rules, FudgeScene scene, AddEffect add) {
        if (scene.effects().contains(add.effect().name())) {
            return Either.left(FudgeReason.EFFECT_NAME_TAKEN.refuse(add.effect().name()));
        }
        Result.Builder result = Result.builder();
        return isFull(scene) ? Either.left(tooMany()) : Plan.done(place(scene, add.effect(), result), result);
    }

    static Either<Refusal, Plan<FudgeScene, Result>> end(Fudge rules, FudgeScene scene, EndEffect end) {
        Result.Builder result = Result.builder();
        return find(scene, end.effect()).flatMap(effect -> Plan.done(remove(scene, effect, result), result));
    }

    static Either<Refusal, Effect> find(FudgeScene scene, String name) {
        return scene.effects()
                .find(name)
                .toEither(() ->
                        FudgeReason.UNKNOWN_EFFECT.refuse(name, scene.effects().summary()));
    }

    static FudgeScene remove(FudgeScene scene, Effect effect, Result.Builder result) {
        result.event(new FudgeEvent.EffectEnded(effect.name()));
        return scene.withEffects(scene.effects().without(effect.name()));
    }

    private static FudgeScene place(FudgeScene scene, Effect effect, Result.Builder result) {
        result.event(new FudgeEvent.EffectBegan(effect.name(), effect.target()));
        return scene.withEffects(scene.effects().with(effect));
    }

    static boolean hasRoom(FudgeScene scene, FudgeSpell spell) {
        return !spell.lasting() || !isFull(scene);
    }

    private static boolean isFull(FudgeScene scene) {
        return scene.effects().size() == Roster.MAX_SIZE;
    }

    static Refusal tooMany() {
        return FudgeReason.TOO_MANY_EFFECTS.refuse(Roster.MAX_SIZE);
    }
}
