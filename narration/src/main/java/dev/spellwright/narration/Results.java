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
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;

/** What came of an action, with each fact told once. */
final class Results {
    /** A change to what a caster holds: positive for a cost, and negative for a gain. */
    private record Charge(String payer, Resource resource, long amount) {}

    private Results() {}

    static Seq<String> lines(Action<?, ?> action, Result result) {
        Seq<Event> events = Vector.ofAll(result.events());
        // The event of an action such as joining only repeats the action's name.
        Seq<Event> news = events.filter(event -> !event.describe().equals(action.describe() + "."));
        Seq<String> lines = Vector.ofAll(verdict(result).map(Label.RESULT::line))
                .appendAll(news.filter(event -> !isVerdict(event)).map(Results::line))
                .appendAll(costs(
                        result.cost(),
                        new HashSet<>(news.flatMap(Results::charge).asJava())));
        boolean timed = !result.time().equals(Time.NONE) && !events.exists(FudgeEvent.TimePassed.class::isInstance);
        return timed ? lines.append(Label.TIME.line(result.time().describe())) : lines;
    }

    /** None for an action that could only succeed. */
    private static Option<String> verdict(Result result) {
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

    private static String line(Event event) {
        return charge(event).map(Results::labelOf).getOrElse(Label.EVENT).line(event.describe());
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

    /** A line for each payer and resource, with its items. */
    private static Seq<String> costs(Cost cost, Set<Charge> told) {
        return Vector.ofAll(cost.items().groupBy(item -> Tuple.of(item.payer(), item.resource())))
                .flatMap(group -> {
                    Seq<Cost.Item> items = group._2;
                    Charge net = new Charge(
                            group._1._1,
                            group._1._2,
                            items.map(Cost.Item::amount).sum().longValue());
                    return Option.when(items.size() > 1 || !told.contains(net), () -> itemised(net, items));
                });
    }

    private static String itemised(Charge net, Seq<Cost.Item> items) {
        int sign = net.amount < 0 ? -1 : 1;
        String terms = items.size() == 1
                ? items.head().why()
                : items.map(item -> item.why() + " " + sign * item.amount()).mkString(", ");
        return labelOf(net).line(net.payer + ": " + Math.abs(net.amount) + " " + net.resource + " (" + terms + ")");
    }

    private static Label labelOf(Charge charge) {
        return charge.amount < 0 ? Label.GAIN : Label.COST;
    }
}
