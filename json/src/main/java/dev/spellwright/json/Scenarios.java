package dev.spellwright.json;

import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.LONG;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** The keys of a scenario, which is read and never written. */
final class Scenarios {
    private Scenarios() {}

    static <S extends Scene> Shape<Scenario<S>> shape(Parts<S> parts, Shape<Action<S, ?>> action) {
        String name = parts.standard().name();
        Key<Object, Option<MagicSystem<S>>> houseRules = parts.houseRules().readOnly("houseRules");
        Key<Object, Option<S>> scene = Shape.roster(parts.caster())
                .as(parts.sceneOf(), whole -> Roster.<Caster>ofAll(whole.casters()))
                .readOnly("casters");
        Key<Scenario<S>, SortedMap<String, Seq<String>>> cards =
                Shape.VERSE.list().map().key("verseCards", Scenario::verseCards, TreeMap.empty());
        Key<Object, Option<Long>> seed = LONG.readOnly("seed");
        Key<Object, Option<Seq<Integer>>> faces = INT.list().readOnly("faces");
        Key<Scenario<S>, Seq<Tuple2<Action<S, ?>, Integer>>> actions = action.<Tuple2<Action<S, ?>, Integer>>withLine(
                        Tuple::of, Tuple2::_1)
                .list()
                .key("actions", scenario -> scenario.actions().zip(scenario.lines()));
        return Shape.ofKeys(
                v -> new Scenario<>(
                        v.get(houseRules).getOrElse(parts.standard()),
                        v.get(scene).getOrElse(() -> parts.sceneOf().apply(Roster.empty())),
                        dice(v.get(seed), v.get(faces)),
                        v.get(actions).map(Tuple2::_1),
                        v.get(actions).map(Tuple2::_2),
                        v.get(cards)),
                INT.readOnly("version"),
                Saves.only(name).key("system", scenario -> name),
                houseRules,
                Shape.<Spell>listing(parts.spell(), spell -> spell).readOnly("spells"),
                scene,
                cards,
                seed,
                faces,
                actions);
    }

    private static Option<Dice> dice(Option<Long> seed, Option<Seq<Integer>> faces) {
        if (seed.isDefined() && faces.isDefined()) {
            throw new InvalidValueException("faces", "cannot be given together with a seed; keep one");
        }
        return seed.map(Dice::seeded).orElse(faces.map(Dice::scripted));
    }
}
