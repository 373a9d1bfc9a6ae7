package dev.spellwright.duel;

import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.LONG;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Caster;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.Key;
import dev.spellwright.json.Shape;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The keys of a duel file, which is read and never written. */
final class DuelFileShape {
    private record Entrant(Caster caster, int hitPoints, Option<String> side) implements Named {
        @Override
        public String name() {
            return caster.name();
        }
    }

    /** The casters, with the names of the two sides if they give any. */
    private record Field(Seq<Entrant> entrants, Seq<String> sides) {
        static Field of(Roster<Entrant> roster) {
            Seq<Entrant> all = roster.toSeq();
            Seq<String> sides = all.flatMap(Entrant::side).distinctBy(Text::fold);
            if (all.size() < 2) {
                throw new InvalidValueException("casters", "must be two or more");
            }
            for (Entrant lone : all.find(entrant -> entrant.side.isEmpty() && !sides.isEmpty())) {
                throw new InvalidValueException(
                        "casters", "must all have a side if any has, but " + lone.name() + " has none");
            }
            if (!sides.isEmpty() && sides.size() != 2) {
                throw new InvalidValueException("casters", "must be on two sides, but are on: " + sides.mkString(", "));
            }
            return new Field(all, sides);
        }

        Duelist duelist(Entrant entrant) {
            boolean first = entrant.side
                    .map(side -> Text.fold(side).equals(Text.fold(sides.head())))
                    .getOrElse(entrant.name().equals(entrants.head().name()));
            return Duelist.of(entrant.name(), first ? Side.FIRST : Side.SECOND, entrant.hitPoints);
        }
    }

    private DuelFileShape() {}

    static <S extends Scene> Shape<DuelFile<?>> of(JsonFormat<S> format) {
        Shape<Entrant> entrant = Shape.of(
                Entrant::new,
                format.caster().inline(Entrant::caster),
                INT.<Integer>as(
                                points -> Require.range("hitPoints", points, 1, Duelist.MAX_HIT_POINTS),
                                points -> points)
                        .key("hitPoints", Entrant::hitPoints),
                TEXT.<String>as(name -> Require.name("side", name), name -> name)
                        .optional("side", Entrant::side));
        Key<Object, Option<MagicSystem<S>>> houseRules = format.houseRules().readOnly("houseRules");
        Key<Object, Option<Integer>> rounds = INT.readOnly("rounds");
        Key<Object, Option<Long>> seed = LONG.readOnly("seed");
        Key<Object, Option<Roster<SpellSheet.Row>>> spells =
                Shape.listing(SpellSheet.row(format), SpellSheet.Row::spell).readOnly("spells");
        Key<Object, Field> casters = Shape.roster(entrant)
                .as(Field::of, field -> Roster.ofAll(field.entrants))
                .key("casters", file -> new Field(List.empty(), List.empty()));
        return Shape.ofKeys(
                v -> {
                    Field field = v.get(casters);
                    SpellSheet sheet = new SpellSheet(v.get(spells).getOrElse(Roster::empty));
                    MagicSystem<S> system = v.get(houseRules).getOrElse(format.standard());
                    S scene = format.sceneOf(field.entrants.map(Entrant::caster));
                    Duel duel = new Duel(
                            Roster.ofAll(field.entrants.map(field::duelist)),
                            sheet.effects(),
                            v.get(rounds).getOrElse(Duel.USUAL_ROUNDS));
                    for (Refusal refusal :
                            duel.start(system, scene, Dice.scripted()).swap()) {
                        throw new IllegalArgumentException(refusal.message());
                    }
                    return new DuelFile<>(format, system, scene, duel, sheet, field.sides, v.get(seed));
                },
                INT.readOnly("version"),
                TEXT.readOnly("system"),
                houseRules,
                rounds,
                seed,
                spells,
                casters);
    }
}
