package dev.spellwright.json;

import static dev.spellwright.json.CoreShapes.caster;
import static dev.spellwright.json.CoreShapes.given;
import static dev.spellwright.json.CoreShapes.spell;
import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Action;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.AddMana;
import dev.spellwright.planeswalker.Combat;
import dev.spellwright.planeswalker.DeclineToPrepare;
import dev.spellwright.planeswalker.DrainMana;
import dev.spellwright.planeswalker.Edit;
import dev.spellwright.planeswalker.EndCombat;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.Join;
import dev.spellwright.planeswalker.JoinCombat;
import dev.spellwright.planeswalker.Leave;
import dev.spellwright.planeswalker.LeaveCombat;
import dev.spellwright.planeswalker.PlaceRemainder;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerEvent.AskedToPrepare;
import dev.spellwright.planeswalker.PlaneswalkerEvent.CombatEnded;
import dev.spellwright.planeswalker.PlaneswalkerEvent.CombatStarted;
import dev.spellwright.planeswalker.PlaneswalkerEvent.DeclinedToPrepare;
import dev.spellwright.planeswalker.PlaneswalkerEvent.JoinedCombat;
import dev.spellwright.planeswalker.PlaneswalkerEvent.LeftCombat;
import dev.spellwright.planeswalker.PlaneswalkerEvent.ListRearranged;
import dev.spellwright.planeswalker.PlaneswalkerEvent.ManaAdded;
import dev.spellwright.planeswalker.PlaneswalkerEvent.ManaDrained;
import dev.spellwright.planeswalker.PlaneswalkerEvent.ManaDrawn;
import dev.spellwright.planeswalker.PlaneswalkerEvent.ManaSpent;
import dev.spellwright.planeswalker.PlaneswalkerEvent.PoolOverflowed;
import dev.spellwright.planeswalker.PlaneswalkerEvent.RemainderPlaced;
import dev.spellwright.planeswalker.PlaneswalkerEvent.SpellsDiscarded;
import dev.spellwright.planeswalker.PlaneswalkerEvent.SpellsPrepared;
import dev.spellwright.planeswalker.PlaneswalkerEvent.TurnBegan;
import dev.spellwright.planeswalker.PlaneswalkerEvent.TurnEnded;
import dev.spellwright.planeswalker.PlaneswalkerEvent.XChosen;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.PrepareSpells;
import dev.spellwright.planeswalker.Preparing;
import dev.spellwright.planeswalker.Rearrange;
import dev.spellwright.planeswalker.SpentSpells;
import dev.spellwright.planeswalker.StartCombat;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.ColorRule;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.ManaReason;
import dev.spellwright.planeswalker.mana.ManaSymbol;
import dev.spellwright.planeswalker.mana.Payment;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;

/** How Planeswalker's values are read and written. */
final class PlaneswalkerShapes {
    private static final Shape<Seq<String>> NAMES = TEXT.list();
    private static final Shape<Seq<Color>> COLORS = Shape.words(Color.values())
            .alsoReading("W", Color.WHITE)
            .alsoReading("U", Color.BLUE)
            .alsoReading("B", Color.BLACK)
            .alsoReading("R", Color.RED)
            .alsoReading("G", Color.GREEN)
            .list();
    private static final Shape<Mana> MANA = Scalars.parsed(Mana::parse);
    private static final Shape<ManaCost> COST = Scalars.parsed(ManaCost::parse);

    private static final Shape<Planeswalker> HOUSE_RULES = Shape.<Planeswalker, Planeswalker>built(
                    Planeswalker::standard, rules -> rules)
            .defaulted(
                    "spentSpells",
                    Shape.words(SpentSpells.values()),
                    Planeswalker::spentSpells,
                    Planeswalker::withSpentSpells)
            .defaulted(
                    "colorRule", Shape.words(ColorRule.values()), Planeswalker::colorRule, Planeswalker::withColorRule);

    private static final Shape<PlaneswalkerSpell> SPELL = Shape.spell(
            PlaneswalkerSpell.class,
            Shape.of(
                    (name, cost, colors, data) -> PlaneswalkerSpell.of(
                                    name,
                                    colors.map(each -> colored(cost, each)).getOrElse(cost))
                            .withData(data),
                    TEXT.key("name", PlaneswalkerSpell::name),
                    COST.key("cost", PlaneswalkerSpell::cost),
                    COLORS.readOnly("colors"),
                    TEXT.map().key("data", PlaneswalkerSpell::data, TreeMap.empty())));

    private static final Shape<Hand> HAND = Shape.of(
            Hand::of,
            MANA.key("pool", Hand::pool),
            NAMES.key("prepared", Hand::prepared, List.empty()),
            NAMES.key("upcoming", Hand::upcoming, List.empty()));

    private static final Shape<PlaneswalkerCaster> CASTER = Shape.built(
                    PlaneswalkerCaster::builder, PlaneswalkerCaster.Builder::build)
            .required("name", TEXT, PlaneswalkerCaster::name, PlaneswalkerCaster.Builder::name)
            .required("will", INT, PlaneswalkerCaster::will, PlaneswalkerCaster.Builder::will)
            .defaulted("colors", COLORS, PlaneswalkerCaster::colors, PlaneswalkerCaster.Builder::colors)
            .defaulted("life", INT, PlaneswalkerCaster::life, PlaneswalkerCaster.Builder::life)
            .defaulted(
                    "preparing",
                    Shape.words(Preparing.values()),
                    PlaneswalkerCaster::preparing,
                    PlaneswalkerCaster.Builder::preparing)
            .defaulted("spells", Shape.roster(SPELL), PlaneswalkerCaster::spells, PlaneswalkerCaster.Builder::spells)
            .defaulted("list", NAMES, PlaneswalkerCaster::list, PlaneswalkerCaster.Builder::list)
            .optional("hand", HAND, PlaneswalkerCaster::hand, PlaneswalkerCaster.Builder::hand)
            .defaulted("data", TEXT.map(), PlaneswalkerCaster::data, PlaneswalkerCaster.Builder::data);

    private static final Shape<Combat> COMBAT = Shape.of(
            Combat::of,
            NAMES.key("order", Combat::order, List.empty()),
            INT.key("turn", Combat::turn),
            COLORS.key("remainder", Combat::remainder, List.empty()),
            BOOLEAN.key("asking", Combat::asking),
            HAND.map().key("departed", Combat::departed, TreeMap.empty()));

    private static final Shape<PlaneswalkerScene> SCENE = Shape.of(
            (casters, combat) -> PlaneswalkerScene.of(casters, combat),
            Shape.roster(CASTER).key("casters", PlaneswalkerScene::casters),
            COMBAT.optional("combat", PlaneswalkerScene::combat));

    private PlaneswalkerShapes() {}

    static JsonFormat<PlaneswalkerScene> format() {
        return JsonFormat.stating(Planeswalker.standard(), HOUSE_RULES)
                .scene(PlaneswalkerScene.class, SCENE)
                .casters(PlaneswalkerCaster.class, CASTER, PlaneswalkerScene::of)
                .spells(PlaneswalkerSpell.class, SPELL)
                .actions(actions())
                .events(events())
                .reasons(PlaneswalkerReason.values())
                .reasons(ManaReason.values())
                .build();
    }

    /** The rule book's own way to give a cost: a number, with the colors apart. */
    private static ManaCost colored(ManaCost number, Seq<Color> colors) {
        if (!number.symbols().forAll(symbol -> symbol.kind() == ManaSymbol.Kind.GENERIC)) {
            throw new InvalidValueException("colors", "can be given only with a cost that is a plain number");
        }
        int amount = number.manaValue();
        int least = colors.distinct().size();
        if (amount < least) {
            throw new InvalidValueException(
                    "cost", "must be at least " + least + ", one mana for each color, but was " + amount);
        }
        return ManaCost.of(Require.range("cost", amount, least, ManaCost.MAX_NUMBER), colors.toJavaArray(Color[]::new));
    }

    private static Shape<PlaneswalkerCast> cast() {
        Shape<Payment> exact =
                Shape.of(Payment::new, MANA.key("mana", Payment::mana), INT.key("life", Payment::life, 0));
        return Shape.of(
                (caster, spell, target, x, payment, keptBack, adjustments) -> given(
                                payment,
                                given(target, PlaneswalkerCast.of(caster, spell), PlaneswalkerCast::at),
                                PlaneswalkerCast::paying)
                        .withX(x)
                        .keepingBack(keptBack)
                        .withAdjustments(adjustments),
                caster(PlaneswalkerCast::caster),
                spell(PlaneswalkerCast::spell),
                TEXT.optional("target", PlaneswalkerCast::target),
                INT.key("x", PlaneswalkerCast::x, 0),
                exact.optional("payment", PlaneswalkerCast::payment),
                MANA.key("keptBack", PlaneswalkerCast::keptBack, Mana.NONE),
                Key.adjustments());
    }

    private static Union<Action<?, ?>> actions() {
        return Union.actions()
                .with("cast", PlaneswalkerCast.class, cast())
                .with(
                        "end turn",
                        EndTurn.class,
                        Shape.of(
                                (caster, keep) -> EndTurn.of(caster).keeping(keep),
                                caster(EndTurn::caster),
                                NAMES.key("keep", EndTurn::keep, List.empty())))
                .with(
                        "leave combat",
                        LeaveCombat.class,
                        Shape.of(
                                (caster, keep) -> LeaveCombat.of(caster).keeping(keep),
                                caster(LeaveCombat::caster),
                                NAMES.key("keep", LeaveCombat::keep, List.empty())))
                .with(
                        "start combat",
                        StartCombat.class,
                        Shape.of(StartCombat::new, NAMES.key("order", StartCombat::order, List.empty())))
                .with("end combat", EndCombat.class, Shape.of(EndCombat::new))
                .with("join combat", JoinCombat.class, Shape.of(JoinCombat::new, caster(JoinCombat::caster)))
                .with(
                        "prepare spells",
                        PrepareSpells.class,
                        Shape.of(PrepareSpells::new, caster(PrepareSpells::caster)))
                .with(
                        "decline to prepare",
                        DeclineToPrepare.class,
                        Shape.of(DeclineToPrepare::new, caster(DeclineToPrepare::caster)))
                .with(
                        "place remainder",
                        PlaceRemainder.class,
                        Shape.of(
                                PlaceRemainder::new,
                                caster(PlaceRemainder::caster),
                                COLORS.key("colors", PlaceRemainder::colors, List.empty())))
                .with(
                        "rearrange",
                        Rearrange.class,
                        Shape.of(
                                Rearrange::new,
                                caster(Rearrange::caster),
                                NAMES.key("list", Rearrange::list, List.empty())))
                .with(
                        "add mana",
                        AddMana.class,
                        Shape.of(AddMana::new, caster(AddMana::caster), MANA.key("mana", AddMana::mana)))
                .with(
                        "drain mana",
                        DrainMana.class,
                        Shape.of(DrainMana::new, caster(DrainMana::caster), MANA.key("mana", DrainMana::mana)))
                .with("join", Join.class, Shape.of(Join::new, CASTER.key("caster", Join::caster)))
                .with("leave", Leave.class, Shape.of(Leave::new, caster(Leave::caster)))
                .with("edit", Edit.class, Shape.of(Edit::new, CASTER.key("caster", Edit::caster)));
    }

    private static Union<Event> events() {
        return Union.events()
                .with(
                        "combat started",
                        CombatStarted.class,
                        Shape.of(CombatStarted::new, NAMES.key("order", CombatStarted::order, List.empty())))
                .with("combat ended", CombatEnded.class, Shape.of(CombatEnded::new))
                .with("joined combat", JoinedCombat.class, Shape.of(JoinedCombat::new, caster(JoinedCombat::caster)))
                .with("left combat", LeftCombat.class, Shape.of(LeftCombat::new, caster(LeftCombat::caster)))
                .with("turn began", TurnBegan.class, Shape.of(TurnBegan::new, caster(TurnBegan::caster)))
                .with("turn ended", TurnEnded.class, Shape.of(TurnEnded::new, caster(TurnEnded::caster)))
                .with(
                        "mana drawn",
                        ManaDrawn.class,
                        Shape.of(ManaDrawn::new, caster(ManaDrawn::caster), MANA.key("mana", ManaDrawn::mana)))
                .with(
                        "pool overflowed",
                        PoolOverflowed.class,
                        Shape.of(
                                PoolOverflowed::new,
                                caster(PoolOverflowed::caster),
                                INT.key("lost", PoolOverflowed::lost)))
                .with(
                        "remainder placed",
                        RemainderPlaced.class,
                        Shape.of(
                                RemainderPlaced::new,
                                caster(RemainderPlaced::caster),
                                COLORS.key("colors", RemainderPlaced::colors, List.empty())))
                .with(
                        "mana added",
                        ManaAdded.class,
                        Shape.of(ManaAdded::new, caster(ManaAdded::caster), MANA.key("mana", ManaAdded::mana)))
                .with(
                        "mana drained",
                        ManaDrained.class,
                        Shape.of(ManaDrained::new, caster(ManaDrained::caster), MANA.key("mana", ManaDrained::mana)))
                .with(
                        "mana spent",
                        ManaSpent.class,
                        Shape.of(ManaSpent::new, caster(ManaSpent::caster), MANA.key("mana", ManaSpent::mana)))
                .with(
                        "xchosen",
                        XChosen.class,
                        Shape.of(XChosen::new, caster(XChosen::caster), INT.key("x", XChosen::x)))
                .with(
                        "asked to prepare",
                        AskedToPrepare.class,
                        Shape.of(AskedToPrepare::new, caster(AskedToPrepare::caster)))
                .with(
                        "declined to prepare",
                        DeclinedToPrepare.class,
                        Shape.of(DeclinedToPrepare::new, caster(DeclinedToPrepare::caster)))
                .with(
                        "spells prepared",
                        SpellsPrepared.class,
                        Shape.of(
                                SpellsPrepared::new,
                                caster(SpellsPrepared::caster),
                                NAMES.key("spells", SpellsPrepared::spells, List.empty())))
                .with(
                        "spells discarded",
                        SpellsDiscarded.class,
                        Shape.of(
                                SpellsDiscarded::new,
                                caster(SpellsDiscarded::caster),
                                NAMES.key("spells", SpellsDiscarded::spells, List.empty())))
                .with(
                        "list rearranged",
                        ListRearranged.class,
                        Shape.of(ListRearranged::new, caster(ListRearranged::caster)));
    }
}
