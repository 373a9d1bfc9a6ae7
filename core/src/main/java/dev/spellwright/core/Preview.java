package dev.spellwright.core;

import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The exact odds of an action's outcome and cost, found by running its rule down every branch. */
public final class Preview {
    record Ending(Outcome outcome, Cost cost) {}

    private final Distribution<Ending> endings;
    private final Seq<Event> certainEvents;

    private final Seq<Check.Terms> checks;

    Preview(Distribution<Ending> endings, Seq<Event> certainEvents, Seq<Check.Terms> checks) {
        this.endings = endings;
        this.certainEvents = certainEvents;
        this.checks = checks;
    }

    /** The chance of success. */
    public Fraction chance() {
        return chanceOf(Outcome.SUCCESS);
    }

    /** The chance of one outcome. */
    public Fraction chanceOf(Outcome outcome) {
        return endings.chanceThat(ending -> ending.outcome == outcome);
    }

    /** The odds of each outcome that can happen. */
    public Distribution<Outcome> outcomes() {
        return endings.map(Ending::outcome);
    }

    /** The cost or, where the dice decide it, the likeliest one. */
    public Cost cost() {
        return costs().likeliest();
    }

    /** The odds of each cost that can be charged. */
    public Distribution<Cost> costs() {
        return endings.map(Ending::cost);
    }

    /** What happens whatever the dice say. This is where to look for why a chance is 0. */
    public Seq<Event> certainEvents() {
        return certainEvents;
    }

    /** Why the chance is what it is: each check that may be made, with its terms and target, a task's first. */
    public Seq<Check.Terms> checks() {
        return checks;
    }

    /** One line with the chance of each outcome, the cost and the certain events, fit for a tooltip. */
    public String summary() {
        Seq<Outcome> shown = outcomes().values().prepend(Outcome.SUCCESS).distinct();
        String chances = shown.map(
                        outcome -> outcome.summary() + " " + chanceOf(outcome).toPercent())
                .mkString(", ");
        Cost cost = cost();
        String price = cost.items().exists(item -> item.amount() > 0) ? cost.describe() : "nothing";
        String costs = costs().values().size() > 1 ? "; most likely costs " : "; costs ";
        return Text.oneLine(certainEvents
                .map(Event::describe)
                .prepend(chances + costs + price + ".")
                .mkString(" "));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Preview that
                && endings.equals(that.endings)
                && certainEvents.equals(that.certainEvents)
                && checks.equals(that.checks);
    }

    @Override
    public int hashCode() {
        return endings.hashCode();
    }

    @Override
    public String toString() {
        return summary();
    }
}
