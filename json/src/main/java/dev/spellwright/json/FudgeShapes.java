package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.BOOLEAN;
import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.TEXT;
import static dev.spellwright.json.codec.Codecs.roster;
import static dev.spellwright.json.codec.Codecs.seq;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Refusal;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.Realm;
import dev.spellwright.fudge.SpellType;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Form;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Shape;
import io.vavr.control.Option;

/** The keys of Fudge's values that are not records. */
final class FudgeShapes {
    private static final Codec<Trait> TRAIT =
            TEXT.as(text -> Trait.parse(text).getOrElseThrow(Refusal::toException), Trait::toString);
    private static final Codec<SpellType> TYPE = TEXT.as(SpellType::of, SpellType::toString);

    private FudgeShapes() {}

    static JsonFormat<FudgeScene> format() {
        var format = JsonFormat.builder(Fudge.standard(), FudgeScene.class);
        Registry types = format.registry;
        types.put(Trait.class, TRAIT);
        types.put(SpellType.class, TYPE);
        types.put(FudgeSpell.class, spell());
        types.put(FudgeCaster.class, caster(types));
        types.put(Effect.class, effect(types));
        types.put(Counterspell.class, counterspell(types));
        types.put(FudgeCast.class, fudgeCast(types));
        types.put(Craft.class, craft(types));
        types.put(Memorize.class, memorize(types));
        types.put(Dispel.class, dispel(types));
        types.put(Detect.class, detect(types));
        types.put(Identify.class, identify(types));
        types.put(PowerProjection.class, powerProjection(types));
        types.put(SlotTable.class, slotTable(types));
        types.put(classOf(Fudge.standard()), rules(types));
        types.put(FudgeScene.class, scene(types));
        return format.casters(FudgeCaster.class, FudgeScene::of)
                .spells(FudgeSpell.class)
                .actions(FudgeAction.class)
                .events(FudgeEvent.class)
                .reasons(FudgeReason.values())
                .build();
    }

    @SuppressWarnings("unchecked") // The generated class is the only one that there is.
    private static Class<Fudge> classOf(Fudge rules) {
        return (Class<Fudge>) rules.getClass();
    }

    private static Codec<Fudge> rules(Registry types) {
        return new Shape<Fudge, Fudge>(Fudge::standard, rules -> rules)
                .defaulted("memoryLimit", types.get(MemoryLimit.class), Fudge::memoryLimit, Fudge::withMemoryLimit)
                .defaulted("counterBonus", types.get(CounterBonus.class), Fudge::counterBonus, Fudge::withCounterBonus)
                .defaulted("spellAccess", types.get(SpellAccess.class), Fudge::spellAccess, Fudge::withSpellAccess)
                .defaulted(
                        "detectionTable",
                        types.get(DetectionTable.class),
                        Fudge::detectionTable,
                        Fudge::withDetectionTable)
                .defaulted(
                        "affinityTable", types.get(AffinityTable.class), Fudge::affinityTable, Fudge::withAffinityTable)
                .defaulted("slotTable", types.get(SlotTable.class), Fudge::slotTable, Fudge::withSlotTable);
    }

    private static Codec<Effect> effect(Registry types) {
        Form<Effect> form = new Form<>();
        var name = form.optional("name", TEXT, it -> Option.some(it.name()));
        var spell = form.required("spell", types.get(FudgeSpell.class), Effect::spell);
        var target = form.optional("target", TEXT, Effect::target);
        return form.making(given -> {
            Effect value = Effect.of(spell.in(given));
            value = name.in(given).toList().foldLeft(value, Effect::withName);
            value = target.in(given).toList().foldLeft(value, Effect::on);
            return value;
        });
    }

    private static Codec<Counterspell> counterspell(Registry types) {
        Form<Counterspell> form = new Form<>();
        var counterer = form.required("counterer", TEXT, Counterspell::counterer);
        var effort = form.optional("effort", types.get(Effort.class), it -> Option.some(it.effort()));
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        return form.making(given -> {
            Counterspell value = Counterspell.by(counterer.in(given));
            value = effort.in(given).toList().foldLeft(value, Counterspell::withEffort);
            value = modifier.in(given).toList().foldLeft(value, Counterspell::withModifier);
            return value;
        });
    }

    private static Codec<FudgeCast> fudgeCast(Registry types) {
        Form<FudgeCast> form = new Form<>();
        var caster = form.required("caster", TEXT, FudgeCast::caster);
        var spell = form.required("spell", TEXT, FudgeCast::spell);
        var target = form.optional("target", TEXT, FudgeCast::target);
        var resistance = form.optional("resistance", TRAIT, FudgeCast::resistance);
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        var turns = form.optional("turns", INT, it -> Option.some(it.turns()));
        var counters = form.optional("counters", seq(types.get(Counterspell.class)), it -> Option.some(it.counters()));
        var timing = form.optional("timing", types.get(FudgeCast.Timing.class), it -> Option.some(it.timing()));
        var adjustments = form.optional(
                "adjustments",
                types.get(Adjustments.class),
                it -> Option.when(!it.adjustments().isEmpty(), it.adjustments()));
        return form.making(given -> {
            FudgeCast value = FudgeCast.of(caster.in(given), spell.in(given));
            value = target.in(given).toList().foldLeft(value, FudgeCast::at);
            value = resistance.in(given).toList().foldLeft(value, FudgeCast::withResistance);
            value = modifier.in(given).toList().foldLeft(value, FudgeCast::withModifier);
            value = turns.in(given).toList().foldLeft(value, FudgeCast::withTurns);
            value = counters.in(given)
                    .toList()
                    .foldLeft(value, (cast, all) -> all.foldLeft(cast, FudgeCast::withCounter));
            value = timing.in(given).toList().foldLeft(value, FudgeCast::withTiming);
            return value.withAdjustments(adjustments.in(given).getOrElse(Adjustments.NONE));
        });
    }

    private static Codec<Craft> craft(Registry types) {
        Form<Craft> form = new Form<>();
        var caster = form.required("caster", TEXT, Craft::caster);
        var spell = form.required("spell", TEXT, Craft::spell);
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        var pace = form.optional("pace", types.get(Pace.class), it -> Option.some(it.pace()));
        var turns = form.optional("turns", INT, it -> Option.some(it.turns()));
        var adjustments = form.optional(
                "adjustments",
                types.get(Adjustments.class),
                it -> Option.when(!it.adjustments().isEmpty(), it.adjustments()));
        return form.making(given -> {
            Craft value = Craft.of(caster.in(given), spell.in(given));
            value = modifier.in(given).toList().foldLeft(value, Craft::withModifier);
            value = turns.in(given).toList().foldLeft(value, Craft::withTurns);
            value = pace.in(given).toList().foldLeft(value, Craft::withPace);
            return value.withAdjustments(adjustments.in(given).getOrElse(Adjustments.NONE));
        });
    }

    private static Codec<Memorize> memorize(Registry types) {
        Form<Memorize> form = new Form<>();
        var caster = form.required("caster", TEXT, Memorize::caster);
        var spell = form.required("spell", TEXT, Memorize::spell);
        var device = form.required("device", TEXT, Memorize::device);
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        var pace = form.optional("pace", types.get(Pace.class), it -> Option.some(it.pace()));
        var turns = form.optional("turns", INT, it -> Option.some(it.turns()));
        return form.making(given -> {
            Memorize value = Memorize.of(caster.in(given), spell.in(given), device.in(given));
            value = modifier.in(given).toList().foldLeft(value, Memorize::withModifier);
            value = turns.in(given).toList().foldLeft(value, Memorize::withTurns);
            value = pace.in(given).toList().foldLeft(value, Memorize::withPace);
            return value;
        });
    }

    private static Codec<Dispel> dispel(Registry types) {
        Form<Dispel> form = new Form<>();
        var caster = form.required("caster", TEXT, Dispel::caster);
        var effect = form.required("effect", TEXT, Dispel::effect);
        var effort = form.optional("effort", types.get(Effort.class), it -> Option.some(it.effort()));
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        return form.making(given -> {
            Dispel value = Dispel.of(caster.in(given), effect.in(given));
            value = effort.in(given).toList().foldLeft(value, Dispel::withEffort);
            value = modifier.in(given).toList().foldLeft(value, Dispel::withModifier);
            return value;
        });
    }

    private static Codec<Detect> detect(Registry types) {
        Form<Detect> form = new Form<>();
        var caster = form.required("caster", TEXT, Detect::caster);
        var magic = form.required("magic", TEXT, Detect::magic);
        var castBy = form.optional("castBy", TEXT, Detect::castBy);
        var metres = form.required("metres", INT, Detect::metres);
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        return form.making(given -> {
            Detect value = Detect.of(caster.in(given), magic.in(given), metres.in(given));
            value = castBy.in(given).toList().foldLeft(value, Detect::castBy);
            value = modifier.in(given).toList().foldLeft(value, Detect::withModifier);
            return value;
        });
    }

    private static Codec<Identify> identify(Registry types) {
        Form<Identify> form = new Form<>();
        var caster = form.required("caster", TEXT, Identify::caster);
        var magic = form.required("magic", TEXT, Identify::magic);
        var castBy = form.optional("castBy", TEXT, Identify::castBy);
        var modifier = form.optional("modifier", INT, it -> Option.some(it.modifier()));
        return form.making(given -> {
            Identify value = Identify.of(caster.in(given), magic.in(given));
            value = castBy.in(given).toList().foldLeft(value, Identify::castBy);
            value = modifier.in(given).toList().foldLeft(value, Identify::withModifier);
            return value;
        });
    }

    private static Codec<PowerProjection> powerProjection(Registry types) {
        Form<PowerProjection> form = new Form<>();
        var challenger = form.required("challenger", TEXT, PowerProjection::challenger);
        var rival = form.required("rival", TEXT, PowerProjection::rival);
        var powerPerRound = form.required("powerPerRound", INT, PowerProjection::powerPerRound);
        var pace = form.optional("pace", types.get(Pace.class), it -> Option.some(it.pace()));
        return form.making(given -> {
            PowerProjection value = PowerProjection.of(challenger.in(given), rival.in(given), powerPerRound.in(given));
            value = pace.in(given).toList().foldLeft(value, PowerProjection::withPace);
            return value;
        });
    }

    private static Codec<SlotTable> slotTable(Registry types) {
        Form<SlotTable> form = new Form<>();
        var lowest = form.required("lowest", TRAIT, SlotTable::lowest);
        var slots = form.required("slots", seq(INT), SlotTable::slots);
        var perStepBeyond = form.required("perStepBeyond", INT, SlotTable::perStepBeyond);
        return form.making(given -> {
            SlotTable value = SlotTable.of(
                            lowest.in(given),
                            slots.in(given)
                                    .toJavaStream()
                                    .mapToInt(slot -> slot)
                                    .toArray())
                    .withPerStepBeyond(perStepBeyond.in(given));
            return value;
        });
    }

    private static Codec<FudgeSpell> spell() {
        return new Shape<>(FudgeSpell::builder, FudgeSpell.Builder::build)
                .required("name", TEXT, FudgeSpell::name, FudgeSpell.Builder::name)
                .required("power", INT, FudgeSpell::power, FudgeSpell.Builder::power)
                .required("complexity", TRAIT, FudgeSpell::complexity, FudgeSpell.Builder::complexity)
                .defaulted("difficulty", TRAIT, FudgeSpell::difficulty, FudgeSpell.Builder::difficulty)
                .optional("type", TYPE, FudgeSpell::type, FudgeSpell.Builder::type)
                .defaulted("lasting", BOOLEAN, FudgeSpell::lasting, FudgeSpell.Builder::lasting)
                .optional("list", TEXT, FudgeSpell::list, FudgeSpell.Builder::list)
                .defaulted("data", CoreShapes.DATA, FudgeSpell::data, FudgeSpell.Builder::data);
    }

    private static Codec<FudgeCaster> caster(Registry types) {
        return new Shape<>(FudgeCaster::builder, FudgeCaster.Builder::build)
                .required("name", TEXT, FudgeCaster::name, FudgeCaster.Builder::name)
                .defaulted("reasoning", TRAIT, FudgeCaster::reasoning, FudgeCaster.Builder::reasoning)
                .defaulted("willpower", TRAIT, FudgeCaster::willpower, FudgeCaster.Builder::willpower)
                .optional("magic", TRAIT, FudgeCaster::magic, FudgeCaster.Builder::magic)
                .defaulted("realm", types.get(Realm.class), FudgeCaster::realm, FudgeCaster.Builder::realm)
                .optional("skill", TRAIT, FudgeCaster::skill, FudgeCaster.Builder::skill)
                .optional("affinity", TYPE, FudgeCaster::affinity, FudgeCaster.Builder::affinity)
                .defaulted("power", INT, FudgeCaster::power, FudgeCaster.Builder::power)
                .defaulted("maxPower", INT, FudgeCaster::maxPower, FudgeCaster.Builder::maxPower)
                .defaulted("defence", INT, FudgeCaster::defence, FudgeCaster.Builder::defence)
                .defaulted(
                        "spells", roster(types.get(FudgeSpell.class)), FudgeCaster::spells, FudgeCaster.Builder::spells)
                .defaulted(
                        "memorized",
                        roster(types.get(MemorizedSpell.class)),
                        FudgeCaster::memorized,
                        FudgeCaster.Builder::memorized)
                .optional("crafting", types.get(Crafting.class), FudgeCaster::crafting, FudgeCaster.Builder::crafting)
                .optional(
                        "memorizing",
                        types.get(Memorizing.class),
                        FudgeCaster::memorizing,
                        FudgeCaster.Builder::memorizing)
                .defaulted("stunned", BOOLEAN, FudgeCaster::stunned, FudgeCaster.Builder::stunned)
                .defaulted(
                        "willpowerToRegain",
                        INT,
                        FudgeCaster::willpowerToRegain,
                        FudgeCaster.Builder::willpowerToRegain)
                .defaulted("daysRested", INT, FudgeCaster::daysRested, FudgeCaster.Builder::daysRested)
                .defaulted(
                        "daysWithoutCasting",
                        INT,
                        FudgeCaster::daysWithoutCasting,
                        FudgeCaster.Builder::daysWithoutCasting)
                .defaulted(
                        "castingLostForGood",
                        BOOLEAN,
                        FudgeCaster::castingLostForGood,
                        FudgeCaster.Builder::castingLostForGood)
                .defaulted("data", CoreShapes.DATA, FudgeCaster::data, FudgeCaster.Builder::data);
    }

    private static Codec<FudgeScene> scene(Registry types) {
        return new Shape<>(FudgeScene::builder, FudgeScene.Builder::build)
                .required(
                        "casters",
                        roster(types.get(FudgeCaster.class)),
                        FudgeScene::casters,
                        FudgeScene.Builder::casters)
                .defaulted("effects", roster(types.get(Effect.class)), FudgeScene::effects, FudgeScene.Builder::effects)
                .optional("heldCast", types.get(HeldCast.class), FudgeScene::heldCast, FudgeScene.Builder::heldCast)
                .defaulted(
                        "contests", seq(types.get(Contest.class)), FudgeScene::contests, FudgeScene.Builder::contests);
    }
}
