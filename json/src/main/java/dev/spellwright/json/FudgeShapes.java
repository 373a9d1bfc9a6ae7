package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.BOOLEAN;
import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.TEXT;
import static dev.spellwright.json.codec.Codecs.roster;
import static dev.spellwright.json.codec.Codecs.seq;

import dev.spellwright.core.Refusal;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Realm;
import dev.spellwright.fudge.SpellType;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Shape;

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
        types.put(FudgeScene.class, scene(types));
        return format.casters(FudgeCaster.class, FudgeScene::of)
                .spells(FudgeSpell.class)
                .actions(FudgeAction.class)
                .events(FudgeEvent.class)
                .reasons(FudgeReason.values())
                .build();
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
