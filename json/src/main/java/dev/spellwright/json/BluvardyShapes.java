package dev.spellwright.json;

import static dev.spellwright.json.CoreShapes.caster;
import static dev.spellwright.json.CoreShapes.given;
import static dev.spellwright.json.CoreShapes.spell;
import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.json.Shape.VERSE;
import static dev.spellwright.json.Shape.words;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyEvent.ManaRestored;
import dev.spellwright.bluvardy.BluvardyEvent.NaturalTwenty;
import dev.spellwright.bluvardy.BluvardyEvent.RuledStale;
import dev.spellwright.bluvardy.BluvardyEvent.SessionStarted;
import dev.spellwright.bluvardy.BluvardyEvent.StaleCouplet;
import dev.spellwright.bluvardy.BluvardyEvent.StaleEdit;
import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.CoupletScope;
import dev.spellwright.bluvardy.Edit;
import dev.spellwright.bluvardy.Join;
import dev.spellwright.bluvardy.Leave;
import dev.spellwright.bluvardy.NewSession;
import dev.spellwright.bluvardy.Overcasting;
import dev.spellwright.bluvardy.Restore;
import dev.spellwright.bluvardy.RhymeRuling;
import dev.spellwright.bluvardy.RhymeScheme;
import dev.spellwright.bluvardy.SkycladDiscount;
import dev.spellwright.bluvardy.Staleness;
import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Event;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** The keys and words of Bluvardy's files. */
final class BluvardyShapes {
    private static final Shape<BluvardySpell> SPELL = Shape.spell(
            BluvardySpell.class,
            Shape.of(
                    (name, level, data) -> BluvardySpell.of(name, level).withData(data),
                    TEXT.key("name", BluvardySpell::name),
                    INT.key("level", BluvardySpell::level),
                    TEXT.map().key("data", BluvardySpell::data, TreeMap.empty())));

    private static final Shape<Gear> GEAR = Shape.<Gear, Gear>built(() -> Gear.NONE, gear -> gear)
            .defaulted("attire", words(Attire.values()), Gear::attire, Gear::withAttire)
            .defaulted("carried", words(Metal.values()).list(), Gear::carried, Gear::withCarried)
            .defaulted("usuallyCarriesMetal", BOOLEAN, Gear::usuallyCarriesMetal, Gear::withUsuallyCarriesMetal);

    private static final Shape<BluvardyCaster> CASTER = Shape.built(
                    BluvardyCaster::builder, BluvardyCaster.Builder::build)
            .required("name", TEXT, BluvardyCaster::name, BluvardyCaster.Builder::name)
            .required(
                    "casterClass",
                    words(CasterClass.values()),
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
            .defaulted("gear", GEAR, BluvardyCaster::gear, BluvardyCaster.Builder::gear)
            .defaulted("spells", Shape.roster(SPELL), BluvardyCaster::spells, BluvardyCaster.Builder::spells)
            .defaulted("data", TEXT.map(), BluvardyCaster::data, BluvardyCaster.Builder::data);

    /** Version 1 holds couplets' keys where later ones hold their wordings, and a key reads as a wording. */
    private static final Shape<BluvardyScene> SCENE = Shape.of(
            BluvardyScene::of,
            Shape.roster(CASTER).key("casters", BluvardyScene::casters),
            TEXT.list().key("spentCouplets", scene -> scene.spentWordings().toList(), List.empty()),
            Shape.sortedSet(TEXT).map().key("spentBySpeaker", BluvardyScene::spentWordingsBySpeaker, TreeMap.empty()));

    private static final Shape<BluvardyCast> CAST = Shape.of(
            (caster, spell, verse, target, modifier, costAdjustment, ruling, adjustments) -> given(
                            target, BluvardyCast.of(caster, spell, verse), BluvardyCast::at)
                    .withModifier(modifier)
                    .withCostAdjustment(costAdjustment)
                    .withRuling(ruling)
                    .withAdjustments(adjustments),
            caster(BluvardyCast::caster),
            spell(BluvardyCast::spell),
            VERSE.key("verse", BluvardyCast::verse),
            TEXT.optional("target", BluvardyCast::target),
            INT.key("modifier", BluvardyCast::modifier, 0),
            INT.key("costAdjustment", BluvardyCast::costAdjustment, 0),
            words(RhymeRuling.values()).key("ruling", BluvardyCast::ruling, RhymeRuling.BY_JUDGE),
            Key.adjustments());

    private BluvardyShapes() {}

    static JsonFormat<BluvardyScene> format(Option<RhymeJudge> hostJudge) {
        // Games from before the switch keep the rule that they were played under.
        Shape<Bluvardy> houseRules = houseRules(Bluvardy.standard(), hostJudge)
                .before(2, houseRules(Bluvardy.standard().withStaleness(Staleness.SAME_WORDS), hostJudge));
        return JsonFormat.stating(Bluvardy.standard(), houseRules)
                .scene(BluvardyScene.class, SCENE)
                .casters(BluvardyCaster.class, CASTER, BluvardyScene::of)
                .spells(BluvardySpell.class, SPELL)
                .actions(Union.actions()
                        .with("cast", BluvardyCast.class, CAST)
                        .with(
                                "restore",
                                Restore.class,
                                Shape.of(Restore::new, caster(Restore::caster), INT.key("amount", Restore::amount)))
                        .with("new session", NewSession.class, Shape.of(NewSession::new))
                        .with("join", Join.class, Shape.of(Join::new, CASTER.key("caster", Join::caster)))
                        .with("leave", Leave.class, Shape.of(Leave::new, caster(Leave::caster)))
                        .with("edit", Edit.class, Shape.of(Edit::new, CASTER.key("caster", Edit::caster))))
                .events(events())
                .reasons(BluvardyReason.values())
                .build();
    }

    private static Union<Event> events() {
        return Union.events()
                .with(
                        "stale couplet",
                        StaleCouplet.class,
                        Shape.of(
                                StaleCouplet::new,
                                INT.key("number", StaleCouplet::number),
                                TEXT.key("couplet", StaleCouplet::couplet)))
                .with("stale edit", StaleEdit.class, Shape.of(StaleEdit::new, INT.key("number", StaleEdit::number)))
                .with("ruled stale", RuledStale.class, Shape.of(RuledStale::new))
                .with(
                        "natural twenty",
                        NaturalTwenty.class,
                        Shape.of(NaturalTwenty::new, caster(NaturalTwenty::caster)))
                .with(
                        "mana restored",
                        ManaRestored.class,
                        Shape.of(
                                ManaRestored::new,
                                caster(ManaRestored::caster),
                                INT.key("amount", ManaRestored::amount),
                                INT.key("mana", ManaRestored::mana)))
                .with("session started", SessionStarted.class, Shape.of(SessionStarted::new));
    }

    private static Shape<Bluvardy> houseRules(Bluvardy defaults, Option<RhymeJudge> hostJudge) {
        return Shape.<Bluvardy, Bluvardy>built(() -> defaults, rules -> rules)
                .defaulted("overcasting", words(Overcasting.values()), Bluvardy::overcasting, Bluvardy::withOvercasting)
                .defaulted(
                        "skycladDiscount",
                        words(SkycladDiscount.values()),
                        Bluvardy::skycladDiscount,
                        Bluvardy::withSkycladDiscount)
                .defaulted(
                        "coupletScope",
                        words(CoupletScope.values()),
                        Bluvardy::coupletScope,
                        Bluvardy::withCoupletScope)
                .defaulted("judge", judge(hostJudge), Bluvardy::judge, Bluvardy::withJudge)
                .defaulted("leastGrade", words(RhymeGrade.values()), Bluvardy::leastGrade, Bluvardy::withLeastGrade)
                .defaulted("rhymeScheme", words(RhymeScheme.values()), Bluvardy::rhymeScheme, Bluvardy::withRhymeScheme)
                .defaulted("staleness", words(Staleness.values()), Bluvardy::staleness, Bluvardy::withStaleness);
    }

    private static Shape<RhymeJudge> judge(Option<RhymeJudge> hostJudge) {
        List<RhymeJudge> builtIn = List.of(RhymeJudge.bySound(), RhymeJudge.bySpelling());
        Shape<RhymeJudge> named =
                Shape.words(builtIn, judge -> judge.equals(RhymeJudge.bySound()) ? "by sound" : "by spelling");
        return Scalars.orHost(
                named,
                judge -> !builtIn.contains(judge),
                reading -> hostJudge,
                "rhyme judge",
                "JsonFormat.bluvardy(judge)");
    }
}
