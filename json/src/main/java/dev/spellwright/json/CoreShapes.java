package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.LONG;
import static dev.spellwright.json.codec.Codecs.TEXT;
import static dev.spellwright.json.codec.Codecs.seq;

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
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.core.notation.NotationReason;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Codecs;
import dev.spellwright.json.codec.Form;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Shape;
import dev.spellwright.json.codec.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import java.util.Arrays;

/** The keys of core's values, which every system shares. */
final class CoreShapes {
    static final Codec<SortedMap<String, String>> DATA = Codecs.map(TEXT);
    static final Codec<Dice> DICE = dice();

    private static final String HOST = "host";

    private CoreShapes() {}

    /** Comes first, since a system's own records may hold these. */
    static void registerValues(Registry registry) {
        registry.put(Resource.class, TEXT.as(Resource::new, Resource::name));
        registry.put(Cost.class, seq(registry.get(Cost.Item.class)).as(Cost::new, Cost::items));
        registry.put(
                Time.class,
                new Shape<Time, Time>(() -> Time.NONE, time -> time)
                        .defaulted("days", INT, Time::days, (time, days) -> new Time(days, time.rounds()))
                        .defaulted("rounds", INT, Time::rounds, (time, rounds) -> new Time(time.days(), rounds)));
        registry.put(Die.class, TEXT.as(CoreShapes::die, Die::toString));
        registry.put(Roll.class, roll(registry));
    }

    /** Results and refusals, which hold a system's own casters, spells, events and reasons. */
    static <C extends Caster, P extends Spell> void registerAnswers(
            Registry registry, Class<C> caster, Class<P> spell, Seq<Class<?>> events, Seq<Reason> reasons) {
        registry.put(Caster.class, registry.get(caster).widen(caster, Caster.class));
        registry.put(Spell.class, registry.get(spell).widen(spell, Spell.class));
        Codec<Result> result = result(registry, registry.union(Event.class, "event", events.append(SceneEvent.class)));
        registry.put(Result.class, result);
        registry.put(CastResult.class, result.as(CoreShapes::castResult, cast -> cast));
        registry.put(
                Refusal.class,
                refusal(reasons.appendAll(Arrays.asList(CoreReason.values()))
                        .appendAll(Arrays.asList(JsonReason.values()))
                        .appendAll(Arrays.asList(NotationReason.values()))));
    }

    private static Codec<Dice> dice() {
        Form<Dice> form = new Form<>();
        var state = form.optional(
                "seed", LONG, dice -> dice instanceof Dice.Seeded seeded ? Option.some(seeded.state()) : Option.none());
        var faces = form.optional(
                "faces",
                seq(INT),
                dice -> dice instanceof Dice.Scripted script ? Option.some(script.faces()) : Option.none());
        Codec<Dice> saved = form.making(given -> {
            if (state.in(given).isDefined() == faces.in(given).isDefined()) {
                throw new InvalidValueException("dice", "must have either a seed or faces");
            }
            return state.in(given)
                    .map(Dice::seeded)
                    .getOrElse(() -> Dice.scripted(faces.in(given).get()));
        });
        return Codec.of(
                (node, supplied) -> {
                    if (!node.isScalar()) {
                        return saved.read(node, supplied);
                    }
                    Words.choose(node, List.of(HOST), word -> word);
                    return supplied.hostDice()
                            .getOrElseThrow(
                                    () -> node.refuse(JsonReason.HOST_PART_NEEDED, "generator", "withHostDice"));
                },
                (dice, out) -> {
                    if (dice.isReplayable()) {
                        saved.write(dice, out);
                    } else {
                        out.writeString(HOST);
                    }
                });
    }

    private static Die die(String text) {
        if (!text.matches("[dD]([fF]|[0-9]{1,9})")) {
            throw new InvalidValueException("die", "must be written like d20 or dF");
        }
        return text.equalsIgnoreCase("dF") ? Die.FUDGE : Die.of(Integer.parseInt(text.substring(1)));
    }

    private static Codec<Roll> roll(Registry registry) {
        Form<Roll> form = new Form<>();
        var who = form.required("who", TEXT, Roll::who);
        var why = form.required("why", TEXT, Roll::why);
        var die = form.required("die", registry.get(Die.class), Roll::die);
        var faces = form.required("faces", seq(INT), Roll::faces);
        var total = form.required("total", INT, Roll::total);
        return form.making(given -> Roll.of(
                who.in(given),
                why.in(given),
                die.in(given),
                faces.in(given).toJavaStream().mapToInt(face -> face).toArray(),
                total.in(given)));
    }

    private static Codec<Result> result(Registry registry, Codec<Event> event) {
        Form<Result> form = new Form<>();
        var outcome = form.required("outcome", registry.get(Outcome.class), Result::outcome);
        form.optional("summary", TEXT, result -> Option.some(result.summary()));
        var cost = form.required("cost", registry.get(Cost.class), Result::cost);
        var time = form.required("time", registry.get(Time.class), Result::time);
        var checks = form.required("checks", seq(registry.get(Check.class)), Result::checks);
        var events = form.required("events", seq(event), Result::events);
        var caster = form.optional(
                "caster", registry.get(Caster.class), result -> asCast(result).map(CastResult::caster));
        var spell = form.optional(
                "spell", registry.get(Spell.class), result -> asCast(result).map(CastResult::spell));
        var target = form.optional("target", TEXT, result -> asCast(result).flatMap(CastResult::target));
        return form.making(given -> {
            Result.Builder builder = Result.builder().cost(cost.in(given)).time(time.in(given));
            checks.in(given).forEach(builder::check);
            events.in(given).forEach(builder::event);
            if (caster.in(given).isEmpty()
                    && spell.in(given).isEmpty()
                    && target.in(given).isEmpty()) {
                return builder.build(outcome.in(given));
            }
            return builder.build(
                    outcome.in(given),
                    caster.in(given).getOrElseThrow(CoreShapes::notACast),
                    spell.in(given).getOrElseThrow(CoreShapes::notACast),
                    target.in(given));
        });
    }

    private static Option<CastResult> asCast(Result result) {
        return result instanceof CastResult cast ? Option.some(cast) : Option.none();
    }

    private static CastResult castResult(Result result) {
        return asCast(result).getOrElseThrow(CoreShapes::notACast);
    }

    private static InvalidValueException notACast() {
        return new InvalidValueException("the result of a cast", "must have a caster and a spell");
    }

    private static Codec<Refusal> refusal(Seq<Reason> reasons) {
        Form<Refusal> form = new Form<>();
        var reason = form.required(
                "code",
                Codec.<Reason>of(
                        (node, supplied) -> Words.choose(node, reasons, Reason::code),
                        (value, out) -> out.writeString(value.code())),
                Refusal::reason);
        var details = form.required("details", DATA, Refusal::details);
        form.optional("message", TEXT, refusal -> Option.some(refusal.message()));
        return form.making(given -> Refusal.of(reason.in(given), details.in(given)));
    }
}
