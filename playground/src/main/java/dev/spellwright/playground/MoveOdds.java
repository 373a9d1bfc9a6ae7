package dev.spellwright.playground;

import dev.spellwright.core.Described;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.narration.MoveLabel;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A move's preview from the mover's side: the chance of what they want, why it is that, and what they pay. */
final class MoveOdds {
    private record Aim(String name, Fraction chance) {}

    private MoveOdds() {}

    /** None if the dice can fall in too many ways. */
    static Option<Answer> of(Move<?> move) {
        return move.preview().toOption().map(preview -> {
            Aim aim = aim(move, preview);
            return Answer.of("of", aim.name)
                    .with("chance", aim.chance.toPercent())
                    .with("share", aim.chance.toDouble())
                    .with("why", why(preview, aim))
                    .with("cost", MoveLabel.of(move).cost());
        });
    }

    /** A counterspell's outcome is that of the spell that it meets, and a cast that may be countered is held open. */
    private static Aim aim(Move<?> move, Preview preview) {
        Fraction held = preview.chanceOf(Outcome.HELD_OPEN);
        if (move.action() instanceof Counterspell) {
            return new Aim("Success", preview.chanceOf(Outcome.COUNTERED));
        } else if (move.action() instanceof Craft) {
            return new Aim("Crafted this turn", preview.chance());
        }
        return new Aim(
                held.equals(Fraction.ZERO) ? "Success" : "Good release",
                preview.chance().plus(held));
    }

    private static Seq<String> why(Preview preview, Aim aim) {
        Fraction backfire = preview.chanceOf(Outcome.BACKFIRE);
        return Seq.<Described>narrow(preview.checks())
                .appendAll(aim.chance.equals(Fraction.ZERO) ? preview.certainEvents() : List.empty())
                .map(Described::summary)
                .appendAll(Option.when(!backfire.equals(Fraction.ZERO), "Backfire " + backfire.toPercent() + "."));
    }
}
