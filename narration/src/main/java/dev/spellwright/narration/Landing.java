package dev.spellwright.narration;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.duel.DuelEvent;
import dev.spellwright.duel.DuelSpell;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.SpellEffect;
import dev.spellwright.duel.SpellEffect.Kind;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * The spell that a duel's step made take effect, if any. A step that ends a turn also begins the next, with whatever
 * lasts (D5), and this tells the two parts from each other.
 */
record Landing(DuelState before, Option<DuelSpell> spell) {
    private static final Seq<Kind> ROLLED_ONCE = Vector.of(Kind.WARD, Kind.MODIFIER, Kind.DISCOUNT);

    static Landing of(Game<?> before, Result result) {
        DuelState state = before.state(DuelState.class);
        boolean landed = result.outcome() == Outcome.SUCCESS
                || result.event(FudgeEvent.SpellStrayed.class)
                        .exists(strayed -> strayed.victim().isDefined());
        Option<String> name = result instanceof CastResult cast
                ? Option.some(cast.spell().name())
                : FudgeStanding.held(before.scene()).map(held -> held.spell());
        return new Landing(
                state, name.filter(any -> landed).flatMap(state.duel().spells()::find));
    }

    private Seq<SpellEffect> effects() {
        return spell.toVector().flatMap(DuelSpell::effects);
    }

    /** How many of the events come before the next turn. */
    int ownEvents(Seq<Event> events) {
        int ended = events.indexWhere(PlaneswalkerEvent.TurnEnded.class::isInstance);
        if (ended >= 0) {
            return ended;
        }
        Seq<Kind> due = effects().filter(effect -> effect.turns() == 0).map(SpellEffect::kind);
        int own = 0;
        for (Event event : events) {
            Option<Kind> kind = recurring(event);
            if (event instanceof DuelEvent.LostTurn || (kind.isDefined() && !due.contains(kind.get()))) {
                break;
            }
            due = kind.isDefined() ? due.remove(kind.get()) : due;
            own++;
        }
        return own;
    }

    /** The kind of an event that a spell, and so an effect that lasts, may have caused. */
    private Option<Kind> recurring(Event event) {
        if (event instanceof DuelEvent.Wounded wounded) {
            return Option.when(before.duel().spells().contains(wounded.cause()), Kind.DAMAGE);
        } else if (event instanceof DuelEvent.Healed) {
            return Option.some(Kind.HEAL);
        }
        return Results.effectOnResource(event).map(amount -> amount < 0 ? Kind.RESTORE : Kind.DRAIN);
    }

    /** Whether the roll is for an amount, and not for the system's own rules. */
    boolean isOfAnEffect(Roll roll) {
        return before.duel().spells().toSeq().exists(each -> each.name().equals(roll.why()));
    }

    /** How many rolls its effects make at once: one for each term of dice. */
    int ownRolls() {
        return effects()
                .filter(effect -> effect.turns() == 0 || ROLLED_ONCE.contains(effect.kind()))
                .foldLeft(0, (sum, effect) -> sum + terms(effect.amount()));
    }

    private static int terms(DiceExpression amount) {
        return amount.bind(amount.names().toJavaMap(name -> Tuple.of(name, 1)))
                .flatMap(bound -> bound.roll(Dice.seeded(0)))
                .fold(unrollable -> 1, roll -> roll.terms().size());
    }
}
