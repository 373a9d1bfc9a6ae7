package dev.spellwright.json;

import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal.Entry;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import dev.spellwright.core.notation.NotationReason;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import java.util.function.Function;

/** The keys of steps, results and refusals, which hold a system's own casters, spells, events and reasons. */
final class Answers {
    enum Layout {
        /** With every key, as clients are sent it. */
        FULL,
        /** As in a saved journal: with rows of values, no summary and nothing that is empty. */
        COMPACT;

        <T> Shape<T> of(Shape<T> object) {
            return this == FULL ? object : ((Keyed<T>) object).asRow();
        }

        <O, V> Key<O, V> key(String name, Shape<V> shape, Function<O, V> get, V empty) {
            return this == FULL ? shape.key(name, get) : shape.unlessUsual(name, get, empty);
        }
    }

    private Answers() {}

    static <S extends Scene> Shape<Entry<S>> step(Layout layout, Shape<Action<S, ?>> action, Shape<Result> result) {
        return Shape.of(
                Entry::new,
                action.key("play", Entry::action),
                layout.key("rolls", layout.of(CoreShapes.ROLL).list(), Entry::rolls, List.empty()),
                result.key("result", Entry::result));
    }

    static Shape<Result> result(Layout layout, Shape<Event> event, Shape<Caster> caster, Shape<Spell> spell) {
        Shape<Check> check = layout.of(CoreShapes.check(layout.of(CoreShapes.MODIFIER)));
        Key<Result, Outcome> outcome = CoreShapes.OUTCOME.key("outcome", Result::outcome);
        Key<Result, Option<String>> summary =
                TEXT.optional("summary", result -> Option.when(layout == Layout.FULL, result::summary));
        Key<Result, Cost> cost =
                layout.key("cost", CoreShapes.cost(layout.of(CoreShapes.COST_ITEM)), Result::cost, Cost.NONE);
        Key<Result, Time> time = layout.key("time", Shape.TIME, Result::time, Time.NONE);
        Key<Result, Seq<Check>> checks = layout.key("checks", check.list(), Result::checks, List.empty());
        Key<Result, Seq<Event>> events = layout.key("events", event.list(), Result::events, List.empty());
        Key<Result, Option<Caster>> by =
                caster.optional("caster", result -> asCast(result).map(CastResult::caster));
        Key<Result, Option<Spell>> of =
                spell.optional("spell", result -> asCast(result).map(CastResult::spell));
        Key<Result, Option<String>> at =
                TEXT.optional("target", result -> asCast(result).flatMap(CastResult::target));
        Function<Key.Values, Result> make = v -> {
            Result.Builder builder = Result.builder().cost(v.get(cost)).time(v.get(time));
            v.get(checks).forEach(builder::check);
            v.get(events).forEach(builder::event);
            return v.get(by).isEmpty() && v.get(of).isEmpty() && v.get(at).isEmpty()
                    ? builder.build(v.get(outcome))
                    : builder.build(
                            v.get(outcome),
                            v.get(by).getOrElseThrow(Answers::notACast),
                            v.get(of).getOrElseThrow(Answers::notACast),
                            v.get(at));
        };
        return Shape.ofKeys(make, outcome, summary, cost, time, checks, events, by, of, at);
    }

    private static Option<CastResult> asCast(Result result) {
        return result instanceof CastResult cast ? Option.some(cast) : Option.none();
    }

    static CastResult castResult(Result result) {
        return asCast(result).getOrElseThrow(Answers::notACast);
    }

    private static InvalidValueException notACast() {
        return new InvalidValueException("the result of a cast", "must have a caster and a spell");
    }

    /** A host's reason may have the code of another, so its refusal names its rules. */
    static Shape<Refusal> refusal(Seq<Reason> systems, Seq<RulesFormat<?>> hosts) {
        Seq<Reason> builtIn = systems.appendAll(List.of(CoreReason.values()))
                .appendAll(List.of(JsonReason.values()))
                .appendAll(List.of(NotationReason.values()));
        Key<Refusal, String> code = TEXT.key("code", Refusal::code);
        Key<Refusal, Option<RulesFormat<?>>> rules = Shape.<RulesFormat<?>>words(hosts, RulesFormat::name)
                .optional("rules", refusal -> hosts.find(host -> host.reasons.contains(refusal.reason())));
        Key<Refusal, SortedMap<String, String>> details = TEXT.map().key("details", Refusal::details);
        Key<Refusal, Option<String>> message = TEXT.optional("message", refusal -> Option.some(refusal.message()));
        Key<Refusal, Seq<Refusal>> faults = Shape.lazy(() -> refusal(systems, hosts))
                .list()
                .unlessUsual(
                        "faults",
                        refusal -> refusal.reason() instanceof Faults some ? some.all() : List.empty(),
                        List.empty());
        Key<Refusal, Boolean> more =
                BOOLEAN.unlessUsual("more", refusal -> refusal.reason() instanceof Faults some && some.more(), false);
        return Shape.ofKeys(
                v -> {
                    if (!v.get(faults).isEmpty()) {
                        return new Faults(v.get(faults), v.get(more)).refusal();
                    }
                    Seq<Reason> known = v.get(rules).map(host -> host.reasons).getOrElse(builtIn);
                    return Refusal.of(Words.choose(v.nodeOf(code), known, Reason::code), v.get(details));
                },
                code,
                rules,
                details,
                message,
                faults,
                more);
    }
}
