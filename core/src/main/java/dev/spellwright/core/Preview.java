package dev.spellwright.core;

import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rolling.Metered;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The exact odds of an action's outcome and cost, found by running its rule down every branch. */
public final class Preview {
    private record Ending(Outcome outcome, Cost cost) {}

    private final Distribution<Ending> endings;
    private final Seq<Event> certainEvents;

    private Preview(Distribution<Ending> endings, Seq<Event> certainEvents) {
        this.endings = endings;
        this.certainEvents = certainEvents;
    }

    static Either<Refusal, Preview> of(Plan<?, ?> plan, WorkLimit limit) {
        SharedEvents shared = new SharedEvents();
        return Question.of(roller -> {
                    Result result = plan.run(new Timeless(roller)).result();
                    Metered.charge(roller, result);
                    shared.keepThoseIn(result);
                    return new Ending(result.outcome(), result.cost());
                })
                .odds(limit)
                .map(endings -> new Preview(endings, shared.events));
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
                && certainEvents.equals(that.certainEvents);
    }

    @Override
    public int hashCode() {
        return endings.hashCode();
    }

    @Override
    public String toString() {
        return summary();
    }

    /** The events found in every branch so far. */
    private static final class SharedEvents {
        private Seq<Event> events = List.empty();
        private boolean started;

        void keepThoseIn(Result result) {
            if (!started) {
                events = result.events();
                started = true;
            } else if (!events.isEmpty()) {
                events = events.retainAll(result.events());
            }
        }
    }

    /** A preview leaves out the time taken, so loops that end alike are merged however long they ran. */
    private record Timeless(Roller roller) implements Roller {
        @Override
        public int roll(String who, String why, Pool pool) {
            return roller.roll(who, why, pool);
        }

        @Override
        public int roll(String who, String why, DiceExpression dice) {
            return roller.roll(who, why, dice);
        }

        @Override
        public <T> T repeat(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
            return roller.repeat(start, limit, done, pass);
        }

        @Override
        public <T> Repeated<T> repeatTimed(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
            return new Repeated<>(roller.repeat(start, limit, done, pass), limit);
        }
    }
}
