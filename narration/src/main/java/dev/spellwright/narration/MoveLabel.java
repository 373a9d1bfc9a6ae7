package dev.spellwright.narration;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Spell;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Pass;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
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
    private static final String FREE = "free";

    /** Items of a cost that are what spells do, and no part of a price. */
    private static final Seq<String> EFFECTS = Vector.of("restored", "drained", "added", "edit");

    /** The label of one of {@link Duel#moves}. It works out the odds, so keep it rather than ask again. */
    public static MoveLabel of(Move<?> move) {
        Action<?, ?> action = move.action();
        String effects = spellOf(action)
                .orElse(FudgeStanding.held(move.game().scene())
                        .filter(held -> action instanceof Pass)
                        .map(HeldCast::spell))
                .flatMap(move.game().state(DuelState.class).duel().spells()::find)
                .map(spell -> Text.oneLine(spell.effects().mkString("; ")))
                .getOrElse("");
        if (!(spellOf(action).isDefined() || action instanceof Counterspell || action instanceof Dispel)) {
            return new MoveLabel(nameOf(move), effects, "", "");
        }
        String mover = Duel.mover(move.game()).get().name();
        return move.preview()
                .fold(
                        tooMuchWork -> new MoveLabel(nameOf(move), effects, "too many dice to give odds", ""),
                        odds -> new MoveLabel(nameOf(move), effects, chance(action, odds), cost(move, mover, odds)));
    }

    /** All of it on one line. */
    public String line() {
        Seq<String> terms = Vector.of(chance, cost).filter(part -> !part.isEmpty());
        return name
                + (effects.isEmpty() ? "" : " (" + effects + ")")
                + (terms.isEmpty() ? "" : terms.mkString(": ", "; ", ""));
    }

    /** The spell that an action casts or crafts. */
    public static Option<String> spellOf(Action<?, ?> action) {
        return action instanceof SpellAction<?, ?> attempt ? Option.some(attempt.spell()) : Option.none();
    }

    /** The name alone, which takes no work. */
    public static String nameOf(Move<?> move) {
        Option<HeldCast> held = FudgeStanding.held(move.game().scene());
        if (held.isDefined() && move.action() instanceof Pass pass) {
            return Text.oneLine(
                    pass.caster() + " does not counter " + held.get().spell());
        }
        boolean noX = move.action() instanceof PlaneswalkerCast cast
                && cast.x() == 0
                && known(move, cast.caster())
                        .exists(spell -> ((PlaneswalkerSpell) spell).cost().hasX());
        return move.summary() + (noX ? " with X = 0" : "");
    }

    private static Option<Spell> known(Move<?> move, String caster) {
        return spellOf(move.action())
                .flatMap(name ->
                        move.game().scene().casters().get(caster).spells().find(name));
    }

    /** Nothing where no roll decides. The outcome of a counterspell is that of the spell that it answers. */
    private static String chance(Action<?, ?> action, Preview preview) {
        if (action instanceof Counterspell) {
            return preview.chanceOf(Outcome.COUNTERED).toPercent() + " to counter";
        } else if (preview.checks().isEmpty()
                && preview.chanceOf(Outcome.FAILURE).equals(Fraction.ZERO)) {
            return "";
        }
        Seq<Outcome> outcomes = preview.outcomes().values();
        String good = outcomes.contains(Outcome.HELD_OPEN)
                ? preview.chanceOf(Outcome.HELD_OPEN).toPercent() + " for a good release"
                : preview.chance().toPercent() + (action instanceof Craft ? " to finish" : " to work");
        return outcomes.contains(Outcome.BACKFIRE)
                ? good + ", " + preview.chanceOf(Outcome.BACKFIRE).toPercent() + " to backfire"
                : good;
    }

    private static String cost(Move<?> move, String mover, Preview preview) {
        Action<?, ?> action = move.action();
        if (action instanceof Craft) {
            return known(move, mover)
                    .map(spell -> ((FudgeSpell) spell).power() + " power at its release")
                    .getOrElse("");
        } else if (action instanceof Counterspell) {
            Seq<String> prices = preview.costs()
                    .values()
                    .map(cost -> price(cost, mover))
                    .sortBy(price -> price.total(Resource.POWER))
                    .map(Cost::describe)
                    .distinct();
            return prices.mkString(", or ") + (prices.size() > 1 ? " if it works" : "");
        }
        Cost price = price(preview.cost(), mover);
        if (action instanceof PlaneswalkerCast) {
            int life = price.total(Resource.LIFE);
            Seq<String> parts = preview.certainEvents()
                    .flatMap(event -> event instanceof PlaneswalkerEvent.ManaSpent spent
                                    && spent.mana().total() > 0
                            ? Option.some(spent.mana().toString())
                            : Option.<String>none())
                    .appendAll(Option.when(life > 0, Text.count(life, "hit point")));
            return parts.isEmpty() ? FREE : parts.mkString(", and ");
        }
        return price.total(Resource.MANA) + price.total(Resource.POWER) == 0 ? FREE : price.describe();
    }

    private static Cost price(Cost cost, String payer) {
        return new Cost(cost.paidBy(payer).items().filter(item -> !EFFECTS.contains(item.why())));
    }
}
