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
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The release of a spell (F6, F7, F12). The power is paid whatever comes of it. */
final class Release implements Plan<FudgeScene, CastResult> {
    private final FudgeCast cast;
    private final FudgeSpell spell;
    private final boolean fromMemory;
    private final Seq<Countering> counters;
    private final Option<String> target;
    private final TraitCheck magic;
    private final Cost cost;

    // Both as they are once the caster has paid.
    private final FudgeCaster caster;
    private final FudgeScene scene;

    /** Kept once found, because a preview backfires in dozens of branches. A race only finds it twice. */
    private @Nullable FudgeCaster forgetful;

    private Release(
            Fudge rules,
            FudgeScene before,
            FudgeCast cast,
            FudgeCaster payer,
            FudgeSpell spell,
            boolean fromMemory,
            Seq<Countering> counters) {
        this.cast = cast;
        this.spell = spell;
        this.fromMemory = fromMemory;
        this.counters = counters;
        target = cast.target().isEmpty() ? cast.target() : spelled(before, cast.target());
        magic = TraitCheck.magic(rules, payer, spell, "release", cast.modifier());
        cost = Cost.of(payer.name(), Resource.POWER, spell.power(), "spell");
        caster = (fromMemory ? payer : payer.withoutCrafting()).withPower(payer.power() - spell.power());
        scene = before.withCaster(caster);
    }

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
        return counters.isLeft()
                ? Either.left(counters.getLeft())
                : Either.right(new Release(rules, scene, cast, caster, spell, fromMemory, counters.get()));
    }

    /** A target who is in the scene goes by the scene's spelling. */
    private static Option<String> spelled(FudgeScene scene, Option<String> target) {
        return scene.casters().find(target.get()).map(FudgeCaster::name).orElse(target);
    }

    Option<String> target() {
        return target;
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
        // The common endings come first, or the JIT spends its inlining on the backfire table.
        if (passed && !isResisted(degree, roller, result)) {
            return new Released(scene, caster, spell, target, degree, fromMemory, List.empty())
                    .face(counters, cast.timing(), roller, result);
        }
        return critical
                ? backfire(roller, result)
                : new Change<>(scene, result.build(Outcome.FAILURE, caster, spell, target));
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
        BackfireTable.Harm harm =
                new BackfireTable(scene, spell, roller, result).roll(fromMemory ? forgetful() : caster);
        if (fromMemory) {
            result.event(new FudgeEvent.Forgotten(caster.name(), spell.name()));
        }
        return new Change<>(
                harm.scene().withCaster(harm.caster()), result.build(Outcome.BACKFIRE, harm.caster(), spell, target));
    }

    private FudgeCaster forgetful() {
        FudgeCaster known = forgetful;
        if (known == null) {
            known = caster.withoutMemorized(spell.name());
            forgetful = known;
        }
        return known;
    }
}
