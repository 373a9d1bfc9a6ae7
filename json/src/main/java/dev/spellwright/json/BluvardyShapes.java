package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.BOOLEAN;
import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.TEXT;
import static dev.spellwright.json.codec.Codecs.constants;
import static dev.spellwright.json.codec.Codecs.roster;
import static dev.spellwright.json.codec.Codecs.seq;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyAction;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.CoupletScope;
import dev.spellwright.bluvardy.Overcasting;
import dev.spellwright.bluvardy.RhymeRuling;
import dev.spellwright.bluvardy.SkycladDiscount;
import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Codecs;
import dev.spellwright.json.codec.Form;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Shape;
import io.vavr.control.Option;

/** The keys of Bluvardy's values that are not records. */
final class BluvardyShapes {
    private enum Judge {
        BY_SOUND,
        BY_SPELLING,
        HOST
    }

    private BluvardyShapes() {}

    static JsonFormat<BluvardyScene> format(Option<RhymeJudge> hostJudge) {
        var format = JsonFormat.builder(Bluvardy.standard(), BluvardyScene.class);
        Registry types = format.registry;
        types.put(classOf(Bluvardy.standard()), rules(hostJudge));
        types.put(BluvardyCast.class, cast());
        types.put(
                BluvardyScene.class,
                scene(types.put(BluvardyCaster.class, caster(types.put(BluvardySpell.class, spell())))));
        return format.casters(BluvardyCaster.class, BluvardyScene::of)
                .spells(BluvardySpell.class)
                .actions(BluvardyAction.class)
                .events(BluvardyEvent.class)
                .reasons(BluvardyReason.values())
                .build();
    }

    @SuppressWarnings("unchecked") // The generated class is the only one that there is.
    private static Class<Bluvardy> classOf(Bluvardy rules) {
        return (Class<Bluvardy>) rules.getClass();
    }

    private static Codec<Bluvardy> rules(Option<RhymeJudge> hostJudge) {
        return new Shape<Bluvardy, Bluvardy>(Bluvardy::standard, rules -> rules)
                .defaulted(
                        "overcasting", constants(Overcasting.class), Bluvardy::overcasting, Bluvardy::withOvercasting)
                .defaulted(
                        "skycladDiscount",
                        constants(SkycladDiscount.class),
                        Bluvardy::skycladDiscount,
                        Bluvardy::withSkycladDiscount)
                .defaulted(
                        "coupletScope",
                        constants(CoupletScope.class),
                        Bluvardy::coupletScope,
                        Bluvardy::withCoupletScope)
                .defaulted("judge", judge(hostJudge), Bluvardy::judge, Bluvardy::withJudge)
                .defaulted("leastGrade", constants(RhymeGrade.class), Bluvardy::leastGrade, Bluvardy::withLeastGrade);
    }

    private static Codec<BluvardyCast> cast() {
        Form<BluvardyCast> form = new Form<>();
        var caster = form.required("caster", TEXT, BluvardyCast::caster);
        var spell = form.required("spell", TEXT, BluvardyCast::spell);
        var verse = form.required("verse", TEXT, BluvardyCast::verse);
        var target = form.optional("target", TEXT, BluvardyCast::target);
        var modifier = form.optional("modifier", INT, cast -> Option.some(cast.modifier()));
        var cost = form.optional("costAdjustment", INT, cast -> Option.some(cast.costAdjustment()));
        var ruling = form.optional("ruling", constants(RhymeRuling.class), cast -> Option.some(cast.ruling()));
        return form.making(given -> {
            BluvardyCast cast = BluvardyCast.of(caster.in(given), spell.in(given), verse.in(given))
                    .withModifier(modifier.in(given).getOrElse(0))
                    .withCostAdjustment(cost.in(given).getOrElse(0))
                    .withRuling(ruling.in(given).getOrElse(RhymeRuling.BY_JUDGE));
            return target.in(given).map(cast::at).getOrElse(cast);
        });
    }

    private static Codec<RhymeJudge> judge(Option<RhymeJudge> hostJudge) {
        Codec<Judge> name = constants(Judge.class);
        return Codec.of(
                (node, supplied) -> switch (name.read(node, supplied)) {
                    case BY_SOUND -> RhymeJudge.bySound();
                    case BY_SPELLING -> RhymeJudge.bySpelling();
                    case HOST ->
                        hostJudge.getOrElseThrow(() ->
                                node.refuse(JsonReason.HOST_PART_NEEDED, "rhyme judge", "JsonFormat.bluvardy(judge)"));
                },
                (judge, out) -> name.write(nameOf(judge), out));
    }

    private static Judge nameOf(RhymeJudge judge) {
        if (judge.equals(RhymeJudge.bySound())) {
            return Judge.BY_SOUND;
        }
        return judge.equals(RhymeJudge.bySpelling()) ? Judge.BY_SPELLING : Judge.HOST;
    }

    private static Codec<BluvardySpell> spell() {
        return new Shape<>(BluvardySpell::builder, BluvardySpell.Builder::build)
                .required("name", TEXT, BluvardySpell::name, BluvardySpell.Builder::name)
                .required("level", INT, BluvardySpell::level, BluvardySpell.Builder::level)
                .defaulted("data", CoreShapes.DATA, BluvardySpell::data, BluvardySpell.Builder::data);
    }

    private static Codec<BluvardyCaster> caster(Codec<BluvardySpell> spell) {
        return new Shape<>(BluvardyCaster::builder, BluvardyCaster.Builder::build)
                .required("name", TEXT, BluvardyCaster::name, BluvardyCaster.Builder::name)
                .required(
                        "casterClass",
                        constants(CasterClass.class),
                        BluvardyCaster::casterClass,
                        BluvardyCaster.Builder::casterClass)
                .defaulted("level", INT, BluvardyCaster::level, BluvardyCaster.Builder::level)
                .defaulted("intelligence", INT, BluvardyCaster::intelligence, BluvardyCaster.Builder::intelligence)
                .defaulted("wisdom", INT, BluvardyCaster::wisdom, BluvardyCaster.Builder::wisdom)
                .defaulted("quarters", INT, BluvardyCaster::quarters, BluvardyCaster.Builder::quarters)
                .required("mana", INT, BluvardyCaster::mana, BluvardyCaster.Builder::mana)
                .defaulted("maxMana", INT, BluvardyCaster::maxMana, BluvardyCaster.Builder::maxMana)
                .optional(
                        "highestSpellLevel",
                        INT,
                        BluvardyCaster::highestSpellLevel,
                        BluvardyCaster.Builder::highestSpellLevel)
                .defaulted("gear", gear(), BluvardyCaster::gear, BluvardyCaster.Builder::gear)
                .defaulted("spells", roster(spell), BluvardyCaster::spells, BluvardyCaster.Builder::spells)
                .defaulted("data", CoreShapes.DATA, BluvardyCaster::data, BluvardyCaster.Builder::data);
    }

    private static Codec<Gear> gear() {
        return new Shape<Gear, Gear>(() -> Gear.NONE, gear -> gear)
                .defaulted("attire", constants(Attire.class), Gear::attire, Gear::withAttire)
                .defaulted(
                        "carried",
                        seq(constants(Metal.class)),
                        Gear::carried,
                        (gear, carried) -> gear.withCarried(carried.toJavaArray(Metal[]::new)))
                .defaulted("usuallyCarriesMetal", BOOLEAN, Gear::usuallyCarriesMetal, Gear::withUsuallyCarriesMetal);
    }

    private static Codec<BluvardyScene> scene(Codec<BluvardyCaster> caster) {
        return new Shape<>(BluvardyScene::builder, BluvardyScene.Builder::build)
                .required("casters", roster(caster), BluvardyScene::casters, BluvardyScene.Builder::casters)
                .defaulted(
                        "spentCouplets",
                        Codecs.each(TEXT),
                        BluvardyScene::spentCouplets,
                        BluvardyScene.Builder::spentCouplets)
                .defaulted(
                        "spentBySpeaker",
                        Codecs.map(Codecs.sortedSet(TEXT)),
                        BluvardyScene::spentBySpeaker,
                        BluvardyScene.Builder::spentBySpeaker);
    }
}
