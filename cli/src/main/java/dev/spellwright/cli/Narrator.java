package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Step;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Consumer;

/** Plays actions of any system, and tells each one's chance, rolls, result and cost. */
final class Narrator {
    private final Consumer<String> out;

    Narrator(Consumer<String> out) {
        this.out = out;
    }

    void heading(String text) {
        out.accept("");
        out.accept("== " + text + " ==");
    }

    /** The step, or the refusal, which has been told too. */
    <S extends Scene, R extends Result> Either<Refusal, Step<S, R>> play(Game<S> game, Action<S, R> action) {
        out.accept("");
        out.accept(action.summary());
        var played = game.play(action);
        played.peekLeft(refusal -> line("refused", refusal.message())).forEach(step -> {
            // An action that can only succeed has no chance worth telling.
            game.preview(action).map(Narrator::chances).forEach(chances -> {
                if (!chances.equals("success 100%")) {
                    line("chance", chances);
                }
            });
            tell(step.rolls(), step.result());
        });
        return played;
    }

    void standing(Scene scene) {
        out.accept("");
        for (Caster caster : scene.casters()) {
            out.accept(caster.name() + " has "
                    + caster.resources().map(left -> left._2 + " " + left._1).mkString(" and ") + ".");
        }
    }

    private static String chances(Preview preview) {
        return preview.outcomes()
                .values()
                .map(outcome ->
                        outcome.summary() + " " + preview.chanceOf(outcome).toPercent())
                .mkString(", ");
    }

    private void tell(Seq<Roll> rolls, Result result) {
        rolls.forEach(roll -> line("roll", roll.summary()));
        line("result", result.summary());
        // Beside a charge, a negative item is a discount.
        boolean gains = result.cost().items().forAll(item -> item.amount() < 0);
        for (Cost.Item item : result.cost().items()) {
            line(
                    gains ? "gain" : "cost",
                    gains
                            ? new Cost.Item(item.payer(), item.resource(), -item.amount(), item.why()).summary()
                            : item.summary());
        }
        if (!result.time().equals(Time.NONE)) {
            line("time", result.time().summary());
        }
    }

    private void line(String label, String text) {
        out.accept("  " + label + " ".repeat("refused ".length() - label.length()) + text);
    }
}
