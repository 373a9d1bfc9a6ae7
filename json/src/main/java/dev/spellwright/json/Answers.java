package dev.spellwright.json;

import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import dev.spellwright.core.notation.NotationReason;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;

/** The keys of results and refusals, which hold a system's own casters, spells, events and reasons. */
final class Answers {
    private Answers() {}

    static Shape<Result> result(Shape<Event> event, Shape<Caster> caster, Shape<Spell> spell) {
        Key<Result, Outcome> outcome = CoreShapes.OUTCOME.key("outcome", Result::outcome);
        Key<Result, Option<String>> summary = TEXT.optional("summary", result -> Option.some(result.summary()));
        Key<Result, Cost> cost = CoreShapes.cost(CoreShapes.COST_ITEM).key("cost", Result::cost);
        Key<Result, Time> time = Shape.TIME.key("time", Result::time);
        Key<Result, Seq<Check>> checks =
                CoreShapes.check(CoreShapes.MODIFIER).list().key("checks", Result::checks);
        Key<Result, Seq<Event>> events = event.list().key("events", Result::events);
        Key<Result, Option<Caster>> by =
                caster.optional("caster", result -> asCast(result).map(CastResult::caster));
        Key<Result, Option<Spell>> of =
                spell.optional("spell", result -> asCast(result).map(CastResult::spell));
        Key<Result, Option<String>> at = target();
        return Shape.ofKeys(
                v -> finish(
                        gather(v.get(cost), v.get(time), v.get(checks), v.get(events)),
                        v.get(outcome),
                        v.get(by),
                        v.get(of),
                        v.get(at)),
                outcome,
                summary,
                cost,
                time,
                checks,
                events,
                by,
                of,
                at);
    }

    static Key<Result, Option<String>> target() {
        return TEXT.optional("target", result -> asCast(result).flatMap(CastResult::target));
    }

    static Result.Builder gather(Cost cost, Time time, Seq<Check> checks, Seq<Event> events) {
        Result.Builder builder = Result.builder().cost(cost).time(time);
        checks.forEach(builder::check);
        events.forEach(builder::event);
        return builder;
    }

    static Result finish(
            Result.Builder builder,
            Outcome outcome,
            Option<Caster> caster,
            Option<Spell> spell,
            Option<String> target) {
        if (caster.isEmpty() && spell.isEmpty() && target.isEmpty()) {
            return builder.build(outcome);
        }
        return builder.build(
                outcome, caster.getOrElseThrow(Answers::notACast), spell.getOrElseThrow(Answers::notACast), target);
    }

    static Option<CastResult> asCast(Result result) {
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
                .appendAll(List.of(SaveReason.values()))
                .appendAll(List.of(SheetReason.values()))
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
