package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.TEXT;
import static dev.spellwright.json.codec.Codecs.roster;
import static dev.spellwright.json.codec.Codecs.seq;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Codecs;
import dev.spellwright.json.codec.Form;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Shape;
import dev.spellwright.planeswalker.Combat;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerAction;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.Preparing;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.ManaReason;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.Map;

/** The keys of Planeswalker's values that are not plain records. */
final class PlaneswalkerShapes {
    private static final Map<String, Color> LETTERS =
            Map.of("W", Color.WHITE, "U", Color.BLUE, "B", Color.BLACK, "R", Color.RED, "G", Color.GREEN);

    private static final Codec<Color> COLOR = color();
    private static final Codec<Mana> MANA =
            TEXT.as(text -> Mana.parse(text).getOrElseThrow(Refusal::toException), Mana::toString);
    private static final Codec<ManaCost> COST =
            TEXT.as(text -> ManaCost.parse(text).getOrElseThrow(Refusal::toException), ManaCost::toString);

    private PlaneswalkerShapes() {}

    static JsonFormat<PlaneswalkerScene> format() {
        var format = JsonFormat.builder(Planeswalker.standard(), PlaneswalkerScene.class);
        Registry types = format.registry;
        types.put(Color.class, COLOR);
        types.put(Mana.class, MANA);
        types.put(ManaCost.class, COST);
        types.put(PlaneswalkerSpell.class, spell());
        types.put(PlaneswalkerCaster.class, caster(types));
        types.put(PlaneswalkerScene.class, scene(types));
        return format.casters(PlaneswalkerCaster.class, PlaneswalkerScene::of)
                .spells(PlaneswalkerSpell.class)
                .actions(PlaneswalkerAction.class)
                .events(PlaneswalkerEvent.class)
                .reasons(PlaneswalkerReason.values())
                .reasons(ManaReason.values())
                .build();
    }

    /** A color's name or its letter. */
    private static Codec<Color> color() {
        Codec<Color> word = Codecs.constants(Color.class);
        return Codec.of(
                (node, supplied) -> {
                    Color lettered = LETTERS.get(node.scalar("a color").strip().toUpperCase(Locale.ROOT));
                    return lettered == null ? word.read(node, supplied) : lettered;
                },
                word::write);
    }

    private static Codec<PlaneswalkerSpell> spell() {
        Form<PlaneswalkerSpell> form = new Form<>();
        var name = form.required("name", TEXT, PlaneswalkerSpell::name);
        var cost = form.required("cost", COST, PlaneswalkerSpell::cost);
        var colors = form.readOnly("colors", seq(COLOR));
        var data = form.optional("data", CoreShapes.DATA, spell -> Option.some(spell.data()));
        return form.making(given -> PlaneswalkerSpell.builder()
                .name(name.in(given))
                .cost(colors.in(given)
                        .map(each -> colored(cost.in(given), each))
                        .getOrElse(cost.in(given)))
                .data(data.in(given).getOrElse(TreeMap.empty()))
                .build());
    }

    /** The rule book's own way to give a cost: a number, with the colors apart. */
    private static ManaCost colored(ManaCost number, Seq<Color> colors) {
        if (!number.equals(ManaCost.of(number.manaValue()))) {
            throw new InvalidValueException("colors", "can be given only with a cost that is a plain number");
        }
        return ManaCost.of(number.manaValue(), colors.toJavaArray(Color[]::new));
    }

    private static Codec<PlaneswalkerCaster> caster(Registry types) {
        return new Shape<>(PlaneswalkerCaster::builder, PlaneswalkerCaster.Builder::build)
                .required("name", TEXT, PlaneswalkerCaster::name, PlaneswalkerCaster.Builder::name)
                .required("will", INT, PlaneswalkerCaster::will, PlaneswalkerCaster.Builder::will)
                .defaulted("colors", seq(COLOR), PlaneswalkerCaster::colors, PlaneswalkerCaster.Builder::colors)
                .defaulted("life", INT, PlaneswalkerCaster::life, PlaneswalkerCaster.Builder::life)
                .defaulted(
                        "preparing",
                        types.get(Preparing.class),
                        PlaneswalkerCaster::preparing,
                        PlaneswalkerCaster.Builder::preparing)
                .defaulted(
                        "spells",
                        roster(types.get(PlaneswalkerSpell.class)),
                        PlaneswalkerCaster::spells,
                        PlaneswalkerCaster.Builder::spells)
                .defaulted("list", seq(TEXT), PlaneswalkerCaster::list, PlaneswalkerCaster.Builder::list)
                .optional("hand", types.get(Hand.class), PlaneswalkerCaster::hand, PlaneswalkerCaster.Builder::hand)
                .defaulted("data", CoreShapes.DATA, PlaneswalkerCaster::data, PlaneswalkerCaster.Builder::data);
    }

    private static Codec<PlaneswalkerScene> scene(Registry types) {
        Form<PlaneswalkerScene> form = new Form<>();
        var casters = form.required("casters", roster(types.get(PlaneswalkerCaster.class)), PlaneswalkerScene::casters);
        var combat = form.optional("combat", types.get(Combat.class), PlaneswalkerScene::combat);
        return form.making(given -> PlaneswalkerScene.of(casters.in(given), combat.in(given)));
    }
}
