package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.internal.LastingEffects;
import dev.spellwright.fudge.internal.Plans;
import dev.spellwright.fudge.internal.Readiness;
import dev.spellwright.fudge.internal.TraitCheck;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** What detecting and identifying share: both are free, and open to a caster who has lost casting (F13, F21). */
record Sensing(FudgeCaster caster, FudgeSpell spell, FudgeScene after) {
    static void checkNames(String caster, String magic, Option<String> castBy) {
        requireNonNull(caster, "caster");
        requireNonNull(magic, "magic");
        requireNonNull(castBy, "castBy");
    }

    static Either<Refusal, Sensing> check(FudgeScene scene, String caster, String magic, Option<String> castBy) {
        return Readiness.toAct(scene, caster)
                .flatMap(able ->
                        spell(scene, magic, castBy).map(spell -> new Sensing(able, spell, scene.withCaster(able))));
    }

    private static Either<Refusal, FudgeSpell> spell(FudgeScene scene, String magic, Option<String> castBy) {
        return castBy.isEmpty()
                ? LastingEffects.find(scene, magic).map(Effect::spell)
                : Casters.find(scene.casters(), castBy.get())
                        .flatMap(other -> Casters.findSpell(other, other.spells(), magic));
    }

    Plan<FudgeScene, Result> plan(Fudge rules, String why, int modifier, int difficulty, FudgeEvent success) {
        TraitCheck magic = TraitCheck.magic(rules, caster, spell, why, modifier);
        return roller -> {
            Result.Builder result = Result.builder().time(Plans.ONE_ROUND);
            boolean passed = magic.roll(roller, difficulty, result);
            return new Change<>(
                    after, passed ? result.event(success).build(Outcome.SUCCESS) : result.build(Outcome.FAILURE));
        };
    }
}
