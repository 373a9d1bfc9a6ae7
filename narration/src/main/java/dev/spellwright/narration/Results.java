package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.Time;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** What came of an action, with each fact told once. */
record Results(Action<?, ?> action, Result result) {
    /** A change to what a caster holds: positive for a cost, and negative for a gain. */
    private record Charge(String payer, Resource resource, long amount) {}

    Seq<String> lines() {
        Seq<String> lines = Vector.ofAll(verdict().map(Label.RESULT::line))
                .appendAll(events(result.events()))
                .appendAll(costs(resource -> true));
        boolean timed = !result.time().equals(Time.NONE)
                && result.event(FudgeEvent.TimePassed.class).isEmpty();
        return timed ? lines.append(Label.TIME.line(result.time().describe())) : lines;
    }

    /** A line for each of these, of the result's events, that adds to its verdict. */
    Seq<String> events(Seq<Event> events) {
        return Vector.ofAll(events)
                .filter(event -> isNews(event) && !isVerdict(event))
                .map(this::line);
    }

    /** The event of an action such as joining only repeats the action's name. */
    private boolean isNews(Event event) {
        return !event.describe().equals(action.describe() + ".");
    }

    /** None for an action that could only succeed. */
    Option<String> verdict() {
        Outcome outcome = result.outcome();
        Option<String> cause = result.events()
                .find(Results::isVerdict)
                .map(Event::describe)
                .orElse(() -> result.checks()
                        .find(check -> check.passed() && check.why().equals("resistance"))
                        .map(check -> check.who() + " resists."));
        boolean inDoubt = result instanceof CastResult
                || outcome != Outcome.SUCCESS
                || !result.checks().isEmpty()
                || cause.isDefined()
                || result.events().exists(FudgeEvent.TaskProgressed.class::isInstance);
        return Option.when(
                inDoubt, outcome.summary() + cause.map(why -> ": " + why).getOrElse(""));
    }

    private static boolean isVerdict(Event event) {
        return event instanceof FudgeEvent.Countered
                || event instanceof FudgeEvent.ContestEnded
                || event instanceof BluvardyEvent.NaturalTwenty;
    }

    private String line(Event event) {
        Option<Charge> charge = charge(event);
        String text = event.describe();
        Option<String> terms = charge.filter(any -> event instanceof PlaneswalkerEvent.ManaSpent)
                .flatMap(spent -> untold().get(spent))
                .filter(items -> items.size() > 1)
                .map(items -> text.substring(0, text.length() - 1) + " (" + terms(1, items) + ").");
        return charge.map(Results::labelOf).getOrElse(Label.EVENT).line(terms.getOrElse(text));
    }

    /** What an event drains or, if negative, restores. */
    static Option<Long> effectOnResource(Event event) {
        return event instanceof PlaneswalkerEvent.ManaSpent || event instanceof PlaneswalkerEvent.ManaDrawn
                ? Option.none()
                : charge(event).map(Charge::amount);
    }

    /** Such an event says more than the cost does, such as the colors, so it is told in the cost's place. */
    private static Option<Charge> charge(Event event) {
        if (event instanceof PlaneswalkerEvent.ManaSpent spent) {
            return mana(spent.caster(), spent.mana().total());
        } else if (event instanceof PlaneswalkerEvent.ManaDrained drained) {
            return mana(drained.caster(), drained.mana().total());
        } else if (event instanceof PlaneswalkerEvent.ManaDrawn drawn) {
            return mana(drawn.caster(), -drawn.mana().total());
        } else if (event instanceof PlaneswalkerEvent.ManaAdded added) {
            return mana(added.caster(), -added.mana().total());
        } else if (event instanceof BluvardyEvent.ManaRestored restored) {
            return mana(restored.caster(), -restored.amount());
        } else if (event instanceof FudgeEvent.PowerRestored restored) {
            return Option.some(new Charge(restored.caster(), Resource.POWER, -restored.amount()));
        } else if (event instanceof SceneEvent.Drained drained) {
            return Option.some(new Charge(drained.caster(), drained.resource(), drained.amount()));
        }
        return Option.none();
    }

    private static Option<Charge> mana(String payer, int amount) {
        return Option.some(new Charge(payer, Resource.MANA, amount));
    }

    /** A line for each payer and resource, with its items, but for what the events tell. */
    Seq<String> costs(Predicate<Resource> wanted) {
        Set<Charge> told =
                result.events().filter(this::isNews).flatMap(Results::charge).toSet();
        return Vector.ofAll(untold())
                .filter(group -> wanted.test(group._1.resource) && !isSpending(group._1, told))
                .map(group -> itemised(group._1, group._2));
    }

    private boolean isSpending(Charge net, Set<Charge> told) {
        return told.contains(net)
                && result.event(PlaneswalkerEvent.ManaSpent.class).isDefined();
    }

    /** The items that no draw, drain or gain tells, by their sum for each payer and resource. */
    private Map<Charge, Seq<Cost.Item>> untold() {
        Seq<Cost.Item> items = Vector.ofAll(result.cost().items());
        for (Event event :
                result.events().filter(each -> isNews(each) && !(each instanceof PlaneswalkerEvent.ManaSpent))) {
            for (Charge told : charge(event)) {
                items = items.removeLast(item -> told.equals(new Charge(item.payer(), item.resource(), item.amount())));
            }
        }
        return items.groupBy(item -> Tuple.of(item.payer(), item.resource()))
                .toLinkedMap(
                        group -> new Charge(
                                group._1._1,
                                group._1._2,
                                group._2.map(Cost.Item::amount).sum().longValue()),
                        group -> group._2);
    }

    private static String itemised(Charge net, Seq<Cost.Item> items) {
        String terms = items.size() == 1 ? items.head().why() : terms(net.amount < 0 ? -1 : 1, items);
        return labelOf(net).line(net.payer + ": " + Math.abs(net.amount) + " " + net.resource + " (" + terms + ")");
    }

    private static String terms(int sign, Seq<Cost.Item> items) {
        return items.map(item -> item.why() + " " + sign * item.amount()).mkString(", ");
    }

    private static Label labelOf(Charge charge) {
        return charge.amount == 0 ? Label.EVENT : charge.amount < 0 ? Label.GAIN : Label.COST;
    }
}
