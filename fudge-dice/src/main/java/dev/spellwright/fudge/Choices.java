package dev.spellwright.fudge;

import dev.spellwright.core.Action;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.Memorize;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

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

    static Seq<Action<FudgeScene, ?>> otherChoices(Fudge rules, FudgeScene scene, String name) {
        Option<FudgeCaster> free =
                scene.casters().find(name).filter(caster -> scene.heldCast().isEmpty());
        return legalActions(rules, scene, name)
                .appendAll(free.toList().flatMap(caster -> namingSomething(scene, caster)));
    }

    private static Seq<Action<FudgeScene, ?>> namingSomething(FudgeScene scene, FudgeCaster caster) {
        String name = caster.name();
        // One who is crafting can only carry on, which is among the next steps.
        Seq<FudgeSpell> craftable =
                caster.crafting().isEmpty() ? caster.spells().toSeq() : List.empty();
        return Vector.<Action<FudgeScene, ?>>ofAll(
                        craftable.map(spell -> Craft.of(name, spell.name()).oneTurn()))
                .appendAll(scene.effects().toSeq().flatMap(effect -> dealingWith(effect.name(), name)))
                .appendAll(caster.memorized().toSeq().map(held -> Forget.of(name, held.name())));
    }

    private static Seq<Action<FudgeScene, ?>> dealingWith(String effect, String caster) {
        return List.of(Dispel.of(caster, effect), Dispel.of(caster, effect).doubled(), Identify.of(caster, effect));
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
