package dev.spellwright.narration;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Scene;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Duelist;
import dev.spellwright.fudge.crafting.Craft;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * A move in a duel, as a menu or a button shows it. A part that does not apply is empty.
 *
 * @param name such as "Mira casts Ember Dart at Osk"
 * @param effects what the spell does, such as "damage 1d6+1"
 * @param chance such as "81.5% to work, 1.2% to backfire"
 * @param cost such as "2 power"
 */
public record MoveLabel(String name, String effects, String chance, String cost) {
    /** The label of one of {@link Duel#moves}. It works out the odds, so keep it rather than ask again. */
    public static MoveLabel of(Move<?> move) {
        Option<Preview> preview = preview(move);
        return new MoveLabel(
                move.summary(),
                spellOf(move.action())
                        .flatMap(move.game().state(DuelState.class).duel().spells()::find)
                        .map(spell -> Text.oneLine(spell.effects().mkString("; ")))
                        .getOrElse(""),
                preview.map(odds -> chance(move.action(), odds)).getOrElse(""),
                preview.flatMap(odds -> Duel.mover(move.game()).map(mover -> Text.oneLine(cost(mover, odds))))
                        .getOrElse(""));
    }

    /** All of it on one line. */
    public String line() {
        Seq<String> terms = Vector.of(chance, cost).filter(part -> !part.isEmpty());
        return name
                + (effects.isEmpty() ? "" : " (" + effects + ")")
                + (terms.isEmpty() ? "" : terms.mkString(": ", "; ", ""));
    }

    private static <S extends Scene> Option<Preview> preview(Move<S> move) {
        return move.game().preview(move.action(), Narration.GLANCE).toOption();
    }

    /** The spell that an action casts or crafts. */
    public static Option<String> spellOf(Action<?, ?> action) {
        if (action instanceof SpellAction<?, ?> cast) {
            return Option.some(cast.spell());
        }
        return action instanceof Craft craft ? Option.some(craft.spell()) : Option.none();
    }

    private static String chance(Action<?, ?> action, Preview preview) {
        Seq<Outcome> outcomes = preview.outcomes().values();
        if (outcomes.size() == 1
                && !outcomes.contains(Outcome.FAILURE)
                && preview.checks().isEmpty()) {
            return "";
        }
        Seq<String> told = Vector.of(Outcome.SUCCESS, Outcome.HELD_OPEN, Outcome.COUNTERED, Outcome.BACKFIRE)
                .filter(outcomes::contains)
                .flatMap(outcome -> aim(action, outcome)
                        .map(aim -> preview.chanceOf(outcome).toPercent() + aim));
        return told.isEmpty()
                ? action instanceof Craft ? "cannot finish this turn" : "cannot work"
                : told.mkString(", ");
    }

    private static Option<String> aim(Action<?, ?> action, Outcome outcome) {
        boolean cast = action instanceof SpellAction<?, ?>;
        return switch (outcome) {
            case SUCCESS -> Option.some(action instanceof Craft ? " to finish" : " to work");
            case HELD_OPEN -> Option.when(cast, " for a good release");
            case COUNTERED -> Option.some(" to work");
            case BACKFIRE -> Option.some(" to backfire");
            default -> Option.none();
        };
    }

    private static String cost(Duelist mover, Preview preview) {
        Cost own = preview.cost().paidBy(mover.name());
        Seq<Cost.Item> paid = own.items().filter(item -> item.amount() > 0);
        return paid.isEmpty() ? "" : own.describe();
    }
}
