package dev.spellwright.fudge.internal;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The release of a spell (F6, F7, F12). The power is paid whatever comes of it.
 *
 * @param paid the scene once the caster has paid
 * @param caster the caster in that scene
 */
record Release(
        FudgeScene paid,
        FudgeCaster caster,
        FudgeSpell spell,
        Option<String> target,
        boolean fromMemory,
        TraitCheck magic,
        Cost cost,
        Seq<Countering> counters,
        FudgeCast cast)
        implements Plan<FudgeScene, CastResult> {
    static Either<Refusal, Release> check(
            Fudge rules, FudgeScene scene, FudgeCast cast, FudgeCaster caster, FudgeSpell spell, boolean fromMemory) {
        Either<Refusal, FudgeCaster> able = Readiness.toPay(caster, spell.power());
        if (able.isLeft()) {
            return Either.left(able.getLeft());
        }
        if (spell.lasting() && LastingEffects.isFull(scene)) {
            return Either.left(LastingEffects.tooMany());
        }
        Either<Refusal, Seq<Countering>> counters =
                Countering.check(rules, scene, caster, spell, fromMemory, cast.counters(), List.empty());
        if (counters.isLeft()) {
            return Either.left(counters.getLeft());
        }
        FudgeCaster after = (fromMemory ? caster : caster.withoutCrafting()).withPower(caster.power() - spell.power());
        return Either.right(new Release(
                scene.withCaster(after),
                after,
                spell,
                cast.target()
                        .flatMap(name -> scene.casters().find(name))
                        .map(FudgeCaster::name)
                        .orElse(cast.target()),
                fromMemory,
                TraitCheck.magic(rules, caster, spell, "release", cast.modifier()),
                Cost.of(caster.name(), Resource.POWER, spell.power(), "spell"),
                counters.get(),
                cast));
    }

    @Override
    public Change<FudgeScene, CastResult> run(Roller roller) {
        return run(roller, Result.builder().time(Plans.ONE_ROUND));
    }

    Change<FudgeScene, CastResult> run(Roller roller, Result.Builder result) {
        int dice = magic.dice(roller);
        int degree = dice + magic.bonus();
        int difficulty = spell.difficulty().value();
        boolean critical = dice == TraitCheck.NATURAL_WORST;
        boolean passed = !critical && degree >= difficulty;
        result.cost(cost).check(magic.told(dice, difficulty, passed));
        if (critical) {
            return backfire(roller, result);
        }
        if (!passed || isResisted(degree, roller, result)) {
            return new Change<>(paid, result.build(Outcome.FAILURE, caster, spell, target));
        }
        return new Released(paid, caster, spell, target, degree, fromMemory, List.empty())
                .face(counters, cast.timing(), roller, result);
    }

    /** The release must beat the resistance, so a target who matches it is safe. */
    private boolean isResisted(int degree, Roller roller, Result.Builder result) {
        return cast.resistance().isDefined()
                && TraitCheck.of(
                                target.get(),
                                "resistance",
                                "resistance",
                                cast.resistance().get())
                        .roll(roller, degree, result);
    }

    private Change<FudgeScene, CastResult> backfire(Roller roller, Result.Builder result) {
        BackfireTable table = new BackfireTable(spell, roller, result);
        FudgeScene after = table.roll(paid, caster);
        FudgeCaster hurt = after.casters().get(caster.name());
        if (fromMemory) {
            hurt = Losses.memory(hurt, spell, result);
            after = after.withCaster(hurt);
        }
        return new Change<>(after, result.build(Outcome.BACKFIRE, hurt, spell, target));
    }
}
