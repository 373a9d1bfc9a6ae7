package dev.spellwright.json;

import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.LONG;
import static dev.spellwright.json.Shape.RESOURCE;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Action;
import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Check;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refill;
import dev.spellwright.core.SceneEvent.Drained;
import dev.spellwright.core.SceneEvent.Edited;
import dev.spellwright.core.SceneEvent.Joined;
import dev.spellwright.core.SceneEvent.Left;
import dev.spellwright.core.SceneEvent.Overruled;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The keys of core's values, which every system shares. */
final class CoreShapes {
    static final Shape<Outcome> OUTCOME = Shape.words(Outcome.values());
    static final Shape<Die> DIE = TEXT.as(CoreShapes::die, Die::toString);

    static final Shape<Check.Modifier> MODIFIER = Shape.of(
            Check.Modifier::new, TEXT.key("why", Check.Modifier::why), INT.key("amount", Check.Modifier::amount));

    static final Shape<Adjustments> ADJUSTMENTS = Shape.of(
            Adjustments::new,
            MODIFIER.list().key("modifiers", Adjustments::modifiers, List.empty()),
            MODIFIER.list().key("costChanges", Adjustments::costChanges, List.empty()));

    static final Shape<Cost.Item> COST_ITEM = Shape.of(
            Cost.Item::new,
            TEXT.key("payer", Cost.Item::payer),
            RESOURCE.key("resource", Cost.Item::resource),
            INT.key("amount", Cost.Item::amount),
            TEXT.key("why", Cost.Item::why));

    static final Shape<Roll> ROLL = Shape.of(
            CoreShapes::roll,
            TEXT.key("who", Roll::who),
            TEXT.key("why", Roll::why),
            DIE.key("die", Roll::die),
            INT.list().key("faces", Roll::faces),
            INT.key("total", Roll::total));

    static final Shape<Dice> DICE = Scalars.orHost(
            Shape.of(
                    CoreShapes::dice,
                    LONG.optional("seed", CoreShapes::seed),
                    INT.list().optional("faces", CoreShapes::faces)),
            dice -> !dice.isReplayable(),
            Reading::hostDice,
            "generator",
            "withHostDice");

    static final Union<Action<?, ?>> ACTIONS = Union.actions()
            .with(
                    "refill",
                    Refill.class,
                    Shape.of(Refill::new, caster(Refill::caster), INT.key("amount", Refill::amount)))
            .with("drain", Drain.class, Shape.of(Drain::new, caster(Drain::caster), INT.key("amount", Drain::amount)));

    static final Union<Event> EVENTS = Union.events()
            .with("joined", Joined.class, Shape.of(Joined::new, caster(Joined::caster)))
            .with("left", Left.class, Shape.of(Left::new, caster(Left::caster)))
            .with("edited", Edited.class, Shape.of(Edited::new, caster(Edited::caster)))
            .with(
                    "drained",
                    Drained.class,
                    Shape.of(
                            Drained::new,
                            caster(Drained::caster),
                            INT.key("amount", Drained::amount),
                            RESOURCE.key("resource", Drained::resource)))
            .with(
                    "overruled",
                    Overruled.class,
                    Shape.of(Overruled::new, OUTCOME.key("from", Overruled::from), OUTCOME.key("to", Overruled::to)));

    private CoreShapes() {}

    /** The key that names a caster, which every system's actions and events spell alike. */
    static <T> Key<T, String> caster(Function<T, String> name) {
        return TEXT.key("caster", name);
    }

    static <T> Key<T, String> spell(Function<T, String> name) {
        return TEXT.key("spell", name);
    }

    /** A value with an optional part set, if the file gives it. */
    static <T, V> T given(Option<V> part, T value, BiFunction<T, V, T> with) {
        return part.isDefined() ? with.apply(value, part.get()) : value;
    }

    static Shape<Cost> cost(Shape<Cost.Item> item) {
        return item.list().as(Cost::new, Cost::items);
    }

    static Shape<Check> check(Shape<Check.Modifier> modifier) {
        return Shape.of(
                Check::new,
                TEXT.key("who", Check::who),
                TEXT.key("why", Check::why),
                INT.key("roll", Check::roll),
                modifier.list().key("modifiers", Check::modifiers, List.empty()),
                Shape.words(Check.Goal.values()).key("goal", Check::goal),
                INT.key("target", Check::target),
                BOOLEAN.key("passed", Check::passed));
    }

    private static Dice dice(Option<Long> seed, Option<Seq<Integer>> faces) {
        if (seed.isDefined() == faces.isDefined()) {
            throw new InvalidValueException("dice", "must have either a seed or faces");
        }
        return seed.map(Dice::seeded).getOrElse(() -> Dice.scripted(faces.get()));
    }

    private static Option<Long> seed(Dice dice) {
        return dice instanceof Dice.Seeded seeded ? Option.some(seeded.state()) : Option.none();
    }

    private static Option<Seq<Integer>> faces(Dice dice) {
        return dice instanceof Dice.Scripted script ? Option.some(script.faces()) : Option.none();
    }

    private static Die die(String text) {
        if (!text.matches("[dD]([fF]|[0-9]{1,9})")) {
            throw new InvalidValueException("die", "must be written like d20 or dF");
        }
        return text.equalsIgnoreCase("dF") ? Die.FUDGE : Die.of(Integer.parseInt(text.substring(1)));
    }

    private static Roll roll(String who, String why, Die die, Seq<Integer> faces, int total) {
        int[] each = new int[faces.size()];
        faces.forEachWithIndex((face, i) -> each[i] = face);
        return Roll.of(who, why, die, each, total);
    }
}
