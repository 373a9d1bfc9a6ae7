package dev.spellwright.json;

import static dev.spellwright.json.CoreShapes.caster;
import static dev.spellwright.json.CoreShapes.given;
import static dev.spellwright.json.CoreShapes.spell;
import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.json.Shape.roster;

import dev.spellwright.core.Roster;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Realm;
import dev.spellwright.fudge.SpellType;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.AffinityTable.Pair;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.DetectionTable.DistanceRow;
import dev.spellwright.fudge.houserules.DetectionTable.PowerRow;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** The keys of Fudge's scenes and house rules. */
final class FudgeShapes {
    static final Shape<Trait> TRAIT = Scalars.parsed(Trait::parse);
    static final Shape<Task> TASK = Shape.words(Task.values());
    private static final Shape<SpellType> TYPE = TEXT.as(SpellType::of, SpellType::toString);

    static final Shape<FudgeSpell> SPELL = Shape.spell(
            FudgeSpell.class,
            Shape.of(
                    (name, power, complexity, difficulty, type, lasting, list, data) -> FudgeSpell.of(
                                    name, power, complexity)
                            .withDifficulty(difficulty)
                            .withType(type)
                            .withLasting(lasting)
                            .withList(list)
                            .withData(data),
                    TEXT.key("name", FudgeSpell::name),
                    INT.key("power", FudgeSpell::power),
                    TRAIT.key("complexity", FudgeSpell::complexity),
                    TRAIT.key("difficulty", FudgeSpell::difficulty, Trait.FAIR),
                    TYPE.optional("type", FudgeSpell::type),
                    BOOLEAN.key("lasting", FudgeSpell::lasting, false),
                    TEXT.optional("list", FudgeSpell::list),
                    TEXT.map().key("data", FudgeSpell::data, TreeMap.empty())));

    private static final Shape<MemorizedSpell> MEMORIZED_SPELL = Shape.of(
            MemorizedSpell::new,
            TEXT.key("name", MemorizedSpell::name),
            TEXT.key("device", MemorizedSpell::device),
            BOOLEAN.key("deviceLost", MemorizedSpell::deviceLost, false));

    private static final Shape<Crafting> CRAFTING =
            Shape.of(Crafting::new, spell(Crafting::spell), INT.key("points", Crafting::points));

    private static final Shape<Memorizing> MEMORIZING = Shape.of(
            Memorizing::new,
            spell(Memorizing::spell),
            TEXT.key("device", Memorizing::device),
            INT.key("points", Memorizing::points));

    static final Shape<FudgeCaster> CASTER = Shape.built(FudgeCaster::builder, FudgeCaster.Builder::build)
            .required("name", TEXT, FudgeCaster::name, FudgeCaster.Builder::name)
            .defaulted("reasoning", TRAIT, FudgeCaster::reasoning, FudgeCaster.Builder::reasoning)
            .defaulted("willpower", TRAIT, FudgeCaster::willpower, FudgeCaster.Builder::willpower)
            .optional("magic", TRAIT, FudgeCaster::magic, FudgeCaster.Builder::magic)
            .defaulted("realm", Shape.words(Realm.values()), FudgeCaster::realm, FudgeCaster.Builder::realm)
            .optional("skill", TRAIT, FudgeCaster::skill, FudgeCaster.Builder::skill)
            .optional("affinity", TYPE, FudgeCaster::affinity, FudgeCaster.Builder::affinity)
            .defaulted("power", INT, FudgeCaster::power, FudgeCaster.Builder::power)
            .defaulted("maxPower", INT, FudgeCaster::maxPower, FudgeCaster.Builder::maxPower)
            .defaulted("defence", INT, FudgeCaster::defence, FudgeCaster.Builder::defence)
            .defaulted("spells", roster(SPELL), FudgeCaster::spells, FudgeCaster.Builder::spells)
            .defaulted("memorized", roster(MEMORIZED_SPELL), FudgeCaster::memorized, FudgeCaster.Builder::memorized)
            .optional("crafting", CRAFTING, FudgeCaster::crafting, FudgeCaster.Builder::crafting)
            .optional("memorizing", MEMORIZING, FudgeCaster::memorizing, FudgeCaster.Builder::memorizing)
            .defaulted("stunned", BOOLEAN, FudgeCaster::stunned, FudgeCaster.Builder::stunned)
            .defaulted("willpowerToRegain", INT, FudgeCaster::willpowerToRegain, FudgeCaster.Builder::willpowerToRegain)
            .defaulted("daysRested", INT, FudgeCaster::daysRested, FudgeCaster.Builder::daysRested)
            .defaulted(
                    "daysWithoutCasting", INT, FudgeCaster::daysWithoutCasting, FudgeCaster.Builder::daysWithoutCasting)
            .defaulted(
                    "castingLostForGood",
                    BOOLEAN,
                    FudgeCaster::castingLostForGood,
                    FudgeCaster.Builder::castingLostForGood)
            .defaulted("data", TEXT.map(), FudgeCaster::data, FudgeCaster.Builder::data);

    static final Shape<Effect> EFFECT = Shape.of(
            (name, spell, target) -> given(target, given(name, Effect.of(spell), Effect::withName), Effect::on),
            TEXT.optional("name", (Effect effect) -> Option.some(effect.name())),
            SPELL.key("spell", Effect::spell),
            TEXT.optional("target", Effect::target));

    private static final Shape<HeldCast> HELD_CAST = Shape.of(
            HeldCast::new,
            caster(HeldCast::caster),
            spell(HeldCast::spell),
            TEXT.optional("target", HeldCast::target),
            INT.key("degree", HeldCast::degree),
            BOOLEAN.key("fromMemory", HeldCast::fromMemory),
            TEXT.list().key("tried", HeldCast::tried, List.empty()));

    private static final Shape<Contest> CONTEST = Shape.of(
            Contest::new,
            TEXT.key("challenger", Contest::challenger),
            TEXT.key("rival", Contest::rival),
            INT.key("powerPerRound", Contest::powerPerRound),
            INT.key("challengerScore", Contest::challengerScore),
            INT.key("rivalScore", Contest::rivalScore),
            BOOLEAN.key("begun", Contest::begun));

    private static final Shape<FudgeScene> SCENE = Shape.of(
            FudgeScene::of,
            roster(CASTER).key("casters", FudgeScene::casters),
            roster(EFFECT).key("effects", FudgeScene::effects, Roster.empty()),
            HELD_CAST.optional("heldCast", FudgeScene::heldCast),
            CONTEST.list().key("contests", FudgeScene::contests, List.empty()));

    private static final Shape<PowerRow> POWER_ROW = Shape.of(
            PowerRow::new,
            INT.key("fromPower", PowerRow::fromPower),
            TRAIT.key("difficulty", PowerRow::difficulty),
            INT.key("reach", PowerRow::reach));

    private static final Shape<DistanceRow> DISTANCE_ROW = Shape.of(
            DistanceRow::new, INT.key("upToMetres", DistanceRow::upToMetres), INT.key("bonus", DistanceRow::bonus));

    private static final Shape<DetectionTable> DETECTION = Shape.of(
            DetectionTable::new,
            POWER_ROW.list().key("powers", DetectionTable::powers, List.empty()),
            DISTANCE_ROW.list().key("distances", DetectionTable::distances, List.empty()),
            INT.key("bonusBeyond", DetectionTable::bonusBeyond));

    private static final Shape<Pair> PAIR =
            Shape.of(Pair::new, TYPE.key("one", Pair::one), TYPE.key("other", Pair::other));

    private static final Shape<AffinityTable> AFFINITY =
            Shape.of(AffinityTable::new, PAIR.list().key("opposites", AffinityTable::opposites, List.empty()));

    private static final Shape<SlotTable> SLOTS = Shape.of(
            (lowest, slots, perStep) -> SlotTable.of(lowest, slots).withPerStepBeyond(perStep),
            TRAIT.key("lowest", SlotTable::lowest),
            INT.list().key("slots", SlotTable::slots),
            INT.key("perStepBeyond", SlotTable::perStepBeyond));

    private static final Shape<Fudge> HOUSE_RULES = Shape.<Fudge, Fudge>built(Fudge::standard, rules -> rules)
            .defaulted("memoryLimit", Shape.words(MemoryLimit.values()), Fudge::memoryLimit, Fudge::withMemoryLimit)
            .defaulted("counterBonus", Shape.words(CounterBonus.values()), Fudge::counterBonus, Fudge::withCounterBonus)
            .defaulted("spellAccess", Shape.words(SpellAccess.values()), Fudge::spellAccess, Fudge::withSpellAccess)
            .defaulted("detectionTable", DETECTION, Fudge::detectionTable, Fudge::withDetectionTable)
            .defaulted("affinityTable", AFFINITY, Fudge::affinityTable, Fudge::withAffinityTable)
            .defaulted("slotTable", SLOTS, Fudge::slotTable, Fudge::withSlotTable);

    private FudgeShapes() {}

    static JsonFormat<FudgeScene> format() {
        return JsonFormat.stating(Fudge.standard(), HOUSE_RULES)
                .scene(FudgeScene.class, SCENE)
                .casters(FudgeCaster.class, CASTER, FudgeScene::of)
                .spells(FudgeSpell.class, SPELL)
                .actions(FudgeActionShapes.ACTIONS)
                .events(FudgeEventShapes.EVENTS)
                .reasons(FudgeReason.values())
                .build();
    }
}
