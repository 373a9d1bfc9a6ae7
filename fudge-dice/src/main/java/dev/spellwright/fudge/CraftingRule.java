package dev.spellwright.fudge;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F5, F7, F8: crafting, whether it stands alone or leads into a release. */
final class CraftingRule {
    private CraftingRule() {}

    static Either<Refusal, Plan<FudgeScene, Result>> craft(Fudge rules, FudgeScene scene, Craft craft) {
        return ReadinessRule.toCast(scene, craft.caster())
                .flatMap(caster -> Casters.findSpell(caster, caster.spells(), craft.spell())
                        .flatMap(spell -> check(rules, caster, spell, craft.modifier(), craft.adjustments())))
                .map(task -> task.explaining(roller -> {
                    Repeated<Integer> end = task.roll(roller, craft.pace(), craft.turns());
                    Result.Builder result = Result.builder();
                    FudgeScene after = scene.withCaster(keep(task, end, result));
                    return new Change<>(after, result.build(task.outcome(end.state(), craft.pace())));
                }));
    }

    static Either<Refusal, TaskRule> check(
            Fudge rules, FudgeCaster caster, FudgeSpell spell, int modifier, Adjustments adjustments) {
        Option<Crafting> begun = caster.crafting();
        if (begun.isDefined() && !caster.isNamed(spell, begun.get().spell())) {
            return Either.left(
                    FudgeReason.BUSY_CRAFTING.refuse(caster.name(), begun.get().spell()));
        }
        if (caster.hasCrafted(spell.name())) {
            return Either.left(FudgeReason.ALREADY_CRAFTED.refuse(caster.name(), spell.name()));
        }
        // The power must be there to begin and to release, but not in between.
        int inHand = begun.isEmpty() ? PowerCostRule.price(spell, adjustments) : 0;
        return TaskRule.check(
                        rules,
                        Task.CRAFTING,
                        caster,
                        spell,
                        modifier,
                        adjustments,
                        begun.map(Crafting::points).getOrElse(0))
                .flatMap(task -> ReadinessRule.toPay(caster, inHand).map(able -> task));
    }

    /** Leaves the points with the caster, and tells how far they got. */
    static FudgeCaster keep(TaskRule task, Repeated<Integer> end, Result.Builder result) {
        result.time(Time.ofRounds(end.passes())).event(task.progress(Task.CRAFTING, end.state()));
        return task.caster().withCrafting(Option.some(new Crafting(task.spell().name(), end.state())));
    }
}
