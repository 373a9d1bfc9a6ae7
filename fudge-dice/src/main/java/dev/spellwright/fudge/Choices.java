package dev.spellwright.fudge;

import dev.spellwright.core.Action;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.memory.Memorize;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What a caster can choose with no free input. */
final class Choices {
    private Choices() {}

    static Seq<Action<FudgeScene, ?>> legalActions(Fudge rules, FudgeScene scene, String name) {
        return scene.casters()
                .find(name)
                .toList()
                .flatMap(caster -> nextSteps(scene, caster))
                .filter(action -> rules.check(scene, action).isRight());
    }

    private static Seq<Action<FudgeScene, ?>> nextSteps(FudgeScene scene, FudgeCaster caster) {
        String name = caster.name();
        return List.<Action<FudgeScene, ?>>of(
                        Counterspell.by(name), Counterspell.by(name).doubled(), CloseCast.of())
                .appendAll(caster.crafting()
                        .map(task -> Craft.of(name, task.spell()).oneTurn()))
                .appendAll(caster.memorizing()
                        .map(task ->
                                Memorize.of(name, task.spell(), task.device()).oneTurn()))
                .appendAll(List.of(Abandon.crafting(name), Abandon.memorizing(name)))
                .appendAll(scene.contestOf(name)
                        .map(open -> PowerProjection.of(open).oneTurn()))
                .appendAll(List.of(Decline.of(name), PassTime.rounds(1), PassTime.days(1)));
    }
}
