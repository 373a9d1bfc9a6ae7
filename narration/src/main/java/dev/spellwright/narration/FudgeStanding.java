package dev.spellwright.narration;

import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.duel.HeldCast;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Power, conditions, tasks and memory, and then effects, contests and any cast that is held open. */
final class FudgeStanding {
    private FudgeStanding() {}

    static Seq<String> of(FudgeScene scene) {
        return Vector.ofAll(scene.casters())
                .flatMap(FudgeStanding::caster)
                .appendAll(scene.effects()
                        .toSeq()
                        .map(effect -> effect.name() + " lasts" + on(" on ", effect.target()) + "."))
                .appendAll(scene.contests()
                        .map(contest -> contest.challenger()
                                + (contest.begun()
                                        ? " and " + contest.rival() + " stand at " + contest.challengerScore() + " to "
                                                + contest.rivalScore() + " in"
                                        : " has challenged " + contest.rival() + " to")
                                + " a Power Projection, at " + contest.powerPerRound() + " power a round."))
                .appendAll(heldCast(scene));
    }

    static Option<HeldCast> held(Scene scene) {
        return scene instanceof FudgeScene fudge ? fudge.heldCast() : Option.none();
    }

    static Option<String> heldCast(Scene scene) {
        return held(scene)
                .map(held -> held.caster() + "'s " + held.spell() + on(" at ", held.target())
                        + " is held open, and a counterspell needs " + held.degree() + " or more."
                        + (held.tried().isEmpty() ? "" : held.tried().mkString(" Already tried: ", ", ", ".")));
    }

    private static Seq<String> caster(FudgeCaster caster) {
        return details(caster)
                .map(detail -> "  " + detail)
                .prepend(caster.name() + " has " + power(caster) + " and " + caster.willpower() + " Willpower.");
    }

    static String power(FudgeCaster caster) {
        return caster.power() + " of " + caster.maxPower() + " power";
    }

    static Seq<String> details(FudgeCaster caster) {
        return conditions(caster)
                .appendAll(tasks(caster))
                .appendAll(caster.memorized()
                        .toSeq()
                        .map(held -> "has memorized " + held.name() + " with the " + held.device()
                                + (held.deviceLost() ? ", which is lost" : "")));
    }

    private static Seq<String> conditions(FudgeCaster caster) {
        return Vector.of(
                        Option.when(caster.stunned(), "is stunned until time passes"),
                        Option.when(caster.castingLostForGood(), "can never cast again"),
                        Option.when(
                                caster.daysWithoutCasting() > 0 && !caster.castingLostForGood(),
                                "cannot cast for " + Text.count(caster.daysWithoutCasting(), "day")),
                        Option.when(
                                caster.willpowerToRegain() > 0,
                                "has " + caster.willpowerToRegain() + " Willpower to regain, and has rested for "
                                        + Text.count(caster.daysRested(), "day")))
                .flatMap(condition -> condition);
    }

    private static Seq<String> tasks(FudgeCaster caster) {
        return Vector.ofAll(caster.crafting()
                        .map(task -> caster.hasCrafted(task.spell())
                                ? "has crafted " + task.spell() + ", ready for release"
                                : "is crafting " + task.spell() + progress(caster, task.spell(), task.points())))
                .appendAll(caster.memorizing()
                        .map(task -> "is memorizing " + task.spell() + " with the " + task.device()
                                + progress(caster, task.spell(), task.points())));
    }

    private static String progress(FudgeCaster caster, String spell, int points) {
        return ", with " + points + " of "
                + Text.count(caster.spells().get(spell).power(), "point");
    }

    private static String on(String preposition, Option<String> target) {
        return target.map(name -> preposition + name).getOrElse("");
    }
}
