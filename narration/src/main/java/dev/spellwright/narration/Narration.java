package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Check;
import dev.spellwright.core.Game;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Step;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.DuelState;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.planeswalker.PlaneswalkerAction;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Play in any system: each action, and how the scene stands. */
public final class Narration {
    /** A chance is an aside, so it gets a small part of the usual work. */
    static final WorkLimit GLANCE = new WorkLimit(WorkLimit.DEFAULT.units() / 20);

    private Narration() {}

    /** Tells a step that was played from a game: its name, and beneath that its chance, checks, result, cost and time. */
    public static <S extends Scene> Seq<String> step(Game<S> before, Action<S, ?> action, Step<S, ?> step) {
        if (before.rules().exists(rules -> rules.stateType() == DuelState.class)) {
            return new DuelStep<>(before, action, step).lines();
        }
        // Planeswalker's dice decide how much is drawn, and never whether something works.
        boolean chancy = !step.rolls().isEmpty() && !(action instanceof PlaneswalkerAction);
        Option<Either<Refusal, Preview>> preview = Option.when(chancy, () -> before.preview(action, GLANCE));
        Seq<Check.Terms> terms = preview.toList()
                .flatMap(odds -> odds.fold(tooMuchWork -> termsOfOneTurn(before, action), Preview::checks));
        return Vector.of(action.summary())
                .appendAll(preview.map(odds ->
                        Label.CHANCE.line(odds.fold(tooMuchWork -> Chances.estimated(before, action), Chances::exact))))
                .appendAll(new Rolls(before.scene(), action, terms)
                        .lines(step.rolls(), step.result().checks()))
                .appendAll(new Results(action, step.result()).lines());
    }

    /** Tells an action that the rules refused. */
    public static Seq<String> refusal(Action<?, ?> action, Refusal refusal) {
        return Vector.of(action.summary(), Label.REFUSED.line(refusal.message()));
    }

    /**
     * All that matters to later play: a line for each caster with their details indented beneath it, and then what the
     * table shares. For a system other than the three, that is each caster's resources.
     */
    public static Seq<String> standing(Scene scene) {
        return linesOf(scene).map(Text::oneLine);
    }

    private static Seq<String> linesOf(Scene scene) {
        if (scene instanceof BluvardyScene bluvardy) {
            return BluvardyStanding.of(bluvardy);
        } else if (scene instanceof FudgeScene fudge) {
            return FudgeStanding.of(fudge);
        } else if (scene instanceof PlaneswalkerScene planeswalker) {
            return PlaneswalkerStanding.of(planeswalker);
        }
        return scene.casters().toSeq().map(Narration::resources);
    }

    private static String resources(Caster caster) {
        return caster.name() + " has "
                + caster.resources().map(left -> left._2 + " " + left._1).mkString(" and ") + ".";
    }

    /** One turn of a task has the same terms as all of it, and is little work. */
    @SuppressWarnings("unchecked") // The turn is an action of the same kind as the one given.
    private static <S extends Scene> Seq<Check.Terms> termsOfOneTurn(Game<S> game, Action<S, ?> action) {
        return oneTurnOf(action)
                .toList()
                .flatMap(turn -> game.preview((Action<S, ?>) turn, GLANCE))
                .flatMap(Preview::checks);
    }

    private static Option<Action<?, ?>> oneTurnOf(Action<?, ?> action) {
        if (action instanceof FudgeCast cast) {
            return Option.some(cast.withTurns(1));
        } else if (action instanceof Craft craft) {
            return Option.some(craft.oneTurn());
        }
        return action instanceof Memorize memorize ? Option.some(memorize.oneTurn()) : Option.none();
    }
}
