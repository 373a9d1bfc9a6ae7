package dev.spellwright.fudge;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.DetectionTable;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F13: detecting and identifying. Both are free, and open to a caster who has lost casting (F21). */
record DetectionRule(FudgeCaster caster, FudgeSpell spell, FudgeScene after) {
    static Either<Refusal, Plan<FudgeScene, Result>> detect(Fudge rules, FudgeScene scene, Detect detect) {
        return sense(scene, detect.caster(), detect.magic(), detect.castBy()).map(sensing -> {
            String name = sensing.caster.name();
            int metres = detect.metres();
            DetectionTable.PowerRow row = rules.detectionTable().rowFor(sensing.spell.power());
            if (metres > row.reach()) {
                Result.Builder result =
                        Result.builder().time(TimeRule.ONE_ROUND).event(new FudgeEvent.OutOfReach(name, metres));
                return Plan.certain(sensing.after, result.build(Outcome.FAILURE));
            }
            int difficulty = row.difficulty().value() + rules.detectionTable().bonusAt(metres);
            return sensing.plan(
                    rules, "detection", detect.modifier(), difficulty, new FudgeEvent.Detected(name, metres));
        });
    }

    static Either<Refusal, Plan<FudgeScene, Result>> identify(Fudge rules, FudgeScene scene, Identify identify) {
        return sense(scene, identify.caster(), identify.magic(), identify.castBy())
                .map(sensing -> {
                    FudgeEvent identified = new FudgeEvent.Identified(sensing.caster.name(), sensing.spell.name());
                    return sensing.plan(
                            rules,
                            "identification",
                            identify.modifier(),
                            sensing.spell.complexity().value(),
                            identified);
                });
    }

    private static Either<Refusal, DetectionRule> sense(
            FudgeScene scene, String caster, String magic, Option<String> castBy) {
        return ReadinessRule.toUseMagic(scene, caster)
                .flatMap(able -> find(scene, magic, castBy)
                        .map(spell -> new DetectionRule(able, spell, scene.withCaster(able))));
    }

    private static Either<Refusal, FudgeSpell> find(FudgeScene scene, String magic, Option<String> castBy) {
        return castBy.isEmpty()
                ? EffectRule.find(scene, magic).map(Effect::spell)
                : Casters.find(scene.casters(), castBy.get())
                        .flatMap(other -> Casters.findSpell(other, other.spells(), magic));
    }

    private Plan<FudgeScene, Result> plan(Fudge rules, String why, int modifier, int difficulty, FudgeEvent success) {
        CheckRule magic = CheckRule.magic(rules, caster, spell, why, modifier);
        return roller -> {
            Result.Builder result = Result.builder().time(TimeRule.ONE_ROUND);
            boolean passed = magic.roll(roller, difficulty, result);
            return new Change<>(
                    after, passed ? result.event(success).build(Outcome.SUCCESS) : result.build(Outcome.FAILURE));
        };
    }
}
