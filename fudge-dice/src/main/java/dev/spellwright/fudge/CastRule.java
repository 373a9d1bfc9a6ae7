package dev.spellwright.fudge;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F8, F12: a cast releases the crafted spell, or else the memorized one, or else crafts first. */
final class CastRule {
    private CastRule() {}

    static Either<Refusal, Plan<FudgeScene, CastResult>> cast(Fudge rules, FudgeScene scene, FudgeCast cast) {
        return ReadinessRule.toCast(scene, cast.caster())
                .flatMap(caster -> Casters.findSpell(caster, caster.spells(), cast.spell())
                        .flatMap(spell -> route(rules, scene, cast, caster, spell)));
    }

    private static Either<Refusal, Plan<FudgeScene, CastResult>> route(
            Fudge rules, FudgeScene scene, FudgeCast cast, FudgeCaster caster, FudgeSpell spell) {
        // A crafted spell goes first: the caster took the trouble, and it puts no memory at risk.
        boolean crafted = caster.hasCrafted(spell.name());
        boolean fromMemory = !crafted && caster.remembers(spell.name());
        Casting casting = new Casting(scene, caster, spell, target(scene, cast), fromMemory);
        if (crafted || fromMemory) {
            return Either.narrow(ReleaseRule.check(rules, casting, cast));
        }
        return CraftingRule.check(rules, caster, spell, cast.modifier(), cast.adjustments())
                .flatMap(task -> ReleaseRule.check(rules, casting, cast)
                        .map(release -> task.explaining(craftingFirst(casting, task, cast.turns(), release))));
    }

    /** A target who is in the scene goes by the scene's spelling. */
    private static Option<String> target(FudgeScene scene, FudgeCast cast) {
        return cast.target()
                .map(name -> scene.casters().find(name).map(FudgeCaster::name).getOrElse(name));
    }

    private static Plan<FudgeScene, CastResult> craftingFirst(
            Casting casting, TaskRule task, int turns, ReleaseRule release) {
        return roller -> {
            Repeated<Integer> end = task.roll(roller, Pace.TO_THE_END, turns);
            Result.Builder result = Result.builder();
            return task.isDone(end.state())
                    ? release.run(roller, result.time(Time.ofRounds(end.passes() + 1)))
                    : casting.with(CraftingRule.keep(task, end, result)).end(Outcome.FAILURE, result);
        };
    }
}
