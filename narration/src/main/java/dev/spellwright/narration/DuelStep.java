package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.core.Action;
import dev.spellwright.core.Check;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.DuelEvent;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.SpellEffect.Kind;
import dev.spellwright.duel.Standing.Lasting;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** One move of a duel, in the order of the table: the attempt, its cost, what the spell does, and then the next turn. */
record DuelStep<S extends Scene>(Game<S> before, Action<S, ?> action, Step<S, ?> step) {
    Seq<String> lines() {
        Result result = step.result();
        Landing landing = Landing.of(before, result);
        Results results = new Results(action, result);
        Seq<Event> events = Vector.ofAll(result.events());
        int own = landing.ownEvents(events);
        Seq<Event> now = events.take(own).filter(DuelStep::isNews);
        Seq<Event> next = events.drop(own).filter(DuelStep::isNews);

        boolean handsOn = events.exists(PlaneswalkerEvent.TurnEnded.class::isInstance);
        Seq<Roll> attempt = step.rolls().takeWhile(roll -> !handsOn && !landing.isOfAnEffect(roll));
        Seq<Roll> rest = step.rolls().drop(attempt.size());
        Seq<Roll> amounts = rest.take(landing.ownRolls())
                .takeWhile(roll -> landing.spell().exists(spell -> spell.name().equals(roll.why())));
        Seq<Event> bySystem = now.takeWhile(event -> !isEffect(event));

        MoveLabel label = MoveLabel.of(new Move<>(before, action));
        return Vector.of(label.name())
                .appendAll(verse())
                .appendAll(Option.when(!label.chance().isEmpty(), () -> Label.CHANCE.line(label.chance())))
                .appendAll(new Rolls(before.scene(), action, terms()).lines(attempt, result.checks()))
                .appendAll(verdict(results).map(Label.RESULT::line))
                .appendAll(results.events(bySystem))
                // Hit points stand for life, and the duel's own events tell of those.
                .appendAll(results.costs(resource -> !resource.equals(Resource.LIFE)))
                .appendAll(landing.spell()
                        .filter(spell -> !amounts.isEmpty())
                        .map(spell -> Label.EFFECT.line(spell.effects().mkString("; "))))
                .appendAll(rolls(amounts))
                .appendAll(results.events(now.drop(bySystem.size())))
                .appendAll(Option.when(!next.isEmpty(), () -> Text.oneLine(whoseTurn(next) + "'s turn begins")))
                .appendAll(rolls(rest.drop(amounts.size())))
                .appendAll(
                        next.flatMap(event -> results.events(Vector.of(event)).map(line -> line + cause(event))));
    }

    private static boolean isEffect(Event event) {
        return event instanceof DuelEvent || Results.effectOnResource(event).isDefined();
    }

    /** The others repeat a heading, or one of the duel's own events. */
    private static boolean isNews(Event event) {
        return !(event instanceof PlaneswalkerEvent.TurnEnded
                || event instanceof PlaneswalkerEvent.TurnBegan
                || event instanceof PlaneswalkerEvent.XChosen
                || event instanceof DuelEvent.SetAside
                || event instanceof DuelEvent.Passed
                || event instanceof FudgeEvent.Damaged);
    }

    private Option<String> verse() {
        return action instanceof BluvardyCast cast
                ? Option.some(Label.VERSE.line(VerseCards.onOneLine(cast.verse())))
                : Option.none();
    }

    private Seq<Check.Terms> terms() {
        return action instanceof Craft
                ? before.preview(action, Narration.GLANCE).toList().flatMap(preview -> preview.checks())
                : Vector.empty();
    }

    /** The outcome of a counterspell is that of the spell, which would read as the counter's own. */
    private Option<String> verdict(Results results) {
        Outcome outcome = step.result().outcome();
        Option<String> held = FudgeStanding.held(before.scene()).map(cast -> cast.spell());
        if (held.isDefined() && (outcome == Outcome.SUCCESS || outcome == Outcome.HELD_OPEN)) {
            return Option.some((action instanceof Counterspell ? "the counter fails, and " : "")
                    + held.get()
                    + (outcome == Outcome.SUCCESS ? " takes effect" : " is still open to a counter"));
        } else if (action instanceof FudgeCast && outcome == Outcome.HELD_OPEN) {
            return Option.some("a good release, open to a counter");
        } else if (action instanceof Craft && (outcome == Outcome.SUCCESS || outcome == Outcome.UNDER_WAY)) {
            return Option.when(outcome == Outcome.SUCCESS, "ready for release");
        }
        return step.result().checks().isEmpty() && (outcome == Outcome.SUCCESS || outcome == Outcome.UNDER_WAY)
                ? Option.none()
                : results.verdict();
    }

    /** The system tells of a drain or a gain without knowing what lasts. */
    private String cause(Event event) {
        Option<Kind> kind = Results.effectOnResource(event)
                .filter(amount -> amount != 0)
                .map(amount -> amount < 0 ? Kind.RESTORE : Kind.DRAIN);
        String bearer = step.game().state(DuelState.class).current().name();
        Seq<String> spells = before.state(DuelState.class)
                .standing(bearer)
                .lasting()
                .filter(lasting -> kind.contains(lasting.kind()))
                .map(Lasting::spell)
                .appendAll(step.result()
                        .events()
                        .flatMap(each -> each instanceof DuelEvent.Lasts left
                                        && left.duelist().equals(bearer)
                                        && kind.contains(left.kind())
                                ? Option.some(left.spell())
                                : Option.<String>none()))
                .distinct();
        boolean plain = spells.size() == 1
                && step.result().event(DuelEvent.LostTurn.class).isEmpty();
        return plain ? Text.oneLine(" That is " + spells.head() + ".") : "";
    }

    private String whoseTurn(Seq<Event> next) {
        return next.flatMap(event ->
                        event instanceof DuelEvent.LostTurn lost ? Option.some(lost.duelist()) : Option.<String>none())
                .headOption()
                .getOrElse(step.game().state(DuelState.class).current().name());
    }

    private static Seq<String> rolls(Seq<Roll> rolls) {
        return rolls.map(roll -> Label.ROLL.line(roll.describe()));
    }
}
