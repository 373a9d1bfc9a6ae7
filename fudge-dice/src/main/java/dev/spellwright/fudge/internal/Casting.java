package dev.spellwright.fudge.internal;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Pace;
import io.vavr.control.Either;

/** The checks before a cast, and its three routes to the release: crafted, from memory, or crafting first (F8). */
public final class Casting {
    private Casting() {}

    // Plain tests rather than chained lambdas, since every cast comes through here.
    public static Either<Refusal, Plan<FudgeScene, CastResult>> check(Fudge rules, FudgeScene scene, FudgeCast cast) {
        Either<Refusal, FudgeCaster> ready = Readiness.toCast(scene, cast.caster());
        if (ready.isLeft()) {
            return Either.left(ready.getLeft());
        }
        FudgeCaster caster = ready.get();
        Either<Refusal, FudgeSpell> known = Casters.findSpell(caster, caster.spells(), cast.spell());
        if (known.isLeft()) {
            return Either.left(known.getLeft());
        }
        FudgeSpell spell = known.get();
        // A crafted spell goes first: the caster took the trouble, and it puts no memory at risk.
        boolean crafted = caster.hasCrafted(spell.name());
        boolean fromMemory = !crafted && caster.remembers(spell.name());
        if (crafted || fromMemory) {
            return Either.narrow(Release.check(rules, scene, cast, caster, spell, fromMemory));
        }
        return CraftingTask.check(rules, caster, spell, cast.modifier())
                .flatMap(task -> Release.check(rules, scene, cast, caster, spell, false)
                        .map(release -> craftingFirst(scene, task, cast.turns(), release)));
    }

    private static Plan<FudgeScene, CastResult> craftingFirst(
            FudgeScene scene, CraftingTask task, int turns, Release release) {
        return roller -> {
            Repeated<Integer> end = task.rolls().run(roller, Pace.TO_THE_END, turns);
            Result.Builder result = Result.builder();
            if (task.rolls().isDone(end.state())) {
                return release.run(roller, result.time(Time.ofRounds(end.passes() + 1)));
            }
            FudgeCaster after = task.keep(end, result);
            return new Change<>(
                    scene.withCaster(after), result.build(Outcome.FAILURE, after, task.spell(), release.target()));
        };
    }
}
