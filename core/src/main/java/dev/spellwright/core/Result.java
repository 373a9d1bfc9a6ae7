package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.engine.Shortcuts;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What came of an action. It never holds the dice, so players may see it. */
public sealed class Result permits CastResult {
    private static final int SENTENCES_IN_SUMMARY = 12;

    private final Outcome outcome;
    private final Cost cost;
    private final Time time;
    // Newest first, as the builder gathers them: most results are never asked for either.
    private final List<Check> checks;
    private final List<Event> events;
    /** Only on a result that stands for several branches of exact odds. */
    private final transient @Nullable Shortcuts standsFor;

    Result(Outcome outcome, Builder builder) {
        this.outcome = requireNonNull(outcome, "outcome");
        this.cost = builder.cost;
        this.time = builder.time;
        this.checks = builder.checks;
        this.events = builder.events;
        this.standsFor = builder.standsFor;
    }

    /** Starts a result, for the author of a rule. */
    public static Builder builder() {
        return new Builder();
    }

    /** A result with more added to it, and a cast's caster as the scene now has them. */
    static <R extends Result> R amended(R original, Outcome outcome, Builder more, Scene scene) {
        Builder all = original.toBuilder().cost(more.cost);
        all.checks = Lists.joined(more.checks, all.checks);
        all.events = Lists.joined(more.events, all.events);
        return rebuilt(
                original,
                all,
                outcome,
                caster -> Option.<Caster>narrow(scene.casters().find(caster.name()))
                        .getOrElse(caster));
    }

    /** A result that tells the shortcuts, if any were taken, when its details are read. */
    static <R extends Result> R watched(R result, Shortcuts shortcuts) {
        if (!shortcuts.skippedAny()) {
            return result;
        }
        Builder same = result.toBuilder();
        same.standsFor = shortcuts;
        return rebuilt(result, same, result.outcome(), caster -> caster);
    }

    @SuppressWarnings("unchecked") // There are only the two kinds.
    private static <R extends Result> R rebuilt(R original, Builder parts, Outcome outcome, UnaryOperator<Caster> now) {
        return original instanceof CastResult cast
                ? (R) parts.build(outcome, now.apply(cast.caster()), cast.spell(), cast.target())
                : (R) parts.build(outcome);
    }

    final Builder toBuilder() {
        Builder parts = builder().cost(cost).time(time);
        parts.checks = checks;
        parts.events = events;
        return parts;
    }

    /** About what it took to make, for the work limit: an event usually comes with a new scene. */
    final long work() {
        return 40L * events.size() + 15L * (checks.size() + cost.items().size());
    }

    /** How the action ended. */
    public final Outcome outcome() {
        return outcome;
    }

    /** What was spent or gained, item by item. */
    public final Cost cost() {
        return cost;
    }

    /** How long the action took, in systems that say. It does not move the scene's clock. */
    public final Time time() {
        if (standsFor != null) {
            standsFor.read(Shortcuts.Detail.TIME);
        }
        return time;
    }

    /** The checks made, in order. The repeated rolls of a task are in {@link Step#rolls()} alone. */
    public final Seq<Check> checks() {
        if (standsFor != null) {
            standsFor.read(Shortcuts.Detail.CHECKS);
        }
        return Lists.reversed(checks);
    }

    /** What happened, in order. */
    public final Seq<Event> events() {
        return Lists.reversed(events);
    }

    /** The first event of a type, if one happened. */
    public final <E extends Event> Option<E> event(Class<E> type) {
        Event first = null;
        for (List<Event> rest = events; !rest.isEmpty(); rest = rest.tail()) {
            first = type.isInstance(rest.head()) ? rest.head() : first;
        }
        return first == null ? Option.none() : Option.some(type.cast(first));
    }

    /** One line that tells the result, fit for a chat message. A long run of events is cut short. */
    public final String summary() {
        Seq<Described> told = List.<Described>ofAll(checks()).appendAll(events());
        Seq<String> sentences = told.take(SENTENCES_IN_SUMMARY).map(Described::describe);
        if (told.size() > SENTENCES_IN_SUMMARY) {
            sentences = sentences.append("And " + (told.size() - SENTENCES_IN_SUMMARY) + " more.");
        }
        return Text.oneLine(tell(sentences).mkString(" "));
    }

    Seq<String> tell(Seq<String> sentences) {
        if (sentences.isEmpty()) {
            return List.of("Result: " + outcome.summary() + price() + ".");
        }
        return sentences;
    }

    String price() {
        return cost.items().exists(item -> item.amount() > 0) ? ", for " + cost.describe() : "";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result that
                && (this instanceof CastResult) == (that instanceof CastResult)
                && outcome == that.outcome
                && cost.equals(that.cost)
                && time().equals(that.time())
                && checks().equals(that.checks())
                && events.equals(that.events);
    }

    @Override
    public int hashCode() {
        return Objects.hash(outcome, cost, time(), checks(), events);
    }

    @Override
    public final String toString() {
        return summary();
    }

    /** Gathers what happens while a rule runs. Make one inside the plan, since a plan may run many times. */
    public static final class Builder {
        private Cost cost = Cost.NONE;
        private Time time = Time.NONE;
        private List<Check> checks = List.empty();
        private List<Event> events = List.empty();
        private @Nullable Shortcuts standsFor;

        private Builder() {}

        /** Adds to the cost. */
        @CanIgnoreReturnValue
        public Builder cost(Cost more) {
            cost = cost.plus(requireNonNull(more, "cost"));
            return this;
        }

        /** Sets the time taken. */
        @CanIgnoreReturnValue
        public Builder time(Time taken) {
            time = requireNonNull(taken, "time");
            return this;
        }

        /** Adds a check. */
        @CanIgnoreReturnValue
        public Builder check(Check check) {
            checks = checks.prepend(requireNonNull(check, "check"));
            return this;
        }

        /** Adds an event. */
        @CanIgnoreReturnValue
        public Builder event(Event event) {
            events = events.prepend(requireNonNull(event, "event"));
            return this;
        }

        /** The result of an action other than a cast. */
        public Result build(Outcome outcome) {
            return new Result(outcome, this);
        }

        /** The result of a cast, with the caster as they are afterwards. */
        public CastResult build(Outcome outcome, Caster caster, Spell spell, Option<String> target) {
            return new CastResult(outcome, this, caster, spell, target);
        }
    }
}
