package dev.spellwright.json;

import static dev.spellwright.json.CoreShapes.caster;
import static dev.spellwright.json.CoreShapes.given;
import static dev.spellwright.json.CoreShapes.spell;
import static dev.spellwright.json.FudgeShapes.CASTER;
import static dev.spellwright.json.FudgeShapes.EFFECT;
import static dev.spellwright.json.FudgeShapes.SPELL;
import static dev.spellwright.json.FudgeShapes.TASK;
import static dev.spellwright.json.FudgeShapes.TRAIT;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.json.Shape.TIME;

import dev.spellwright.core.Action;
import dev.spellwright.fudge.Edit;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.Join;
import dev.spellwright.fudge.Leave;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.PassTime;
import dev.spellwright.fudge.Restore;
import dev.spellwright.fudge.Task;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.RecoverDevice;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The words and keys of Fudge's actions. */
final class FudgeActionShapes {
    private static final Shape<Pace> PACE = Shape.words(Pace.values());
    private static final Shape<Effort> EFFORT = Shape.words(Effort.values());

    private static final Shape<Counterspell> COUNTERSPELL = Shape.of(
            (counterer, effort, modifier) ->
                    Counterspell.by(counterer).withEffort(effort).withModifier(modifier),
            TEXT.key("counterer", Counterspell::counterer),
            EFFORT.key("effort", Counterspell::effort, Effort.NORMAL),
            INT.key("modifier", Counterspell::modifier, 0));

    private static final Shape<Craft> CRAFT = Shape.of(
            (caster, spell, modifier, pace, turns, adjustments) -> Craft.of(caster, spell)
                    .withModifier(modifier)
                    .withTurns(turns)
                    .withPace(pace)
                    .withAdjustments(adjustments),
            caster(Craft::caster),
            spell(Craft::spell),
            INT.key("modifier", Craft::modifier, 0),
            PACE.key("pace", Craft::pace, Pace.TO_THE_END),
            INT.key("turns", Craft::turns, Task.USUAL_TURNS),
            Key.adjustments());

    private static final Shape<Memorize> MEMORIZE = Shape.of(
            (caster, spell, device, modifier, pace, turns) -> Memorize.of(caster, spell, device)
                    .withModifier(modifier)
                    .withTurns(turns)
                    .withPace(pace),
            caster(Memorize::caster),
            spell(Memorize::spell),
            TEXT.key("device", Memorize::device),
            INT.key("modifier", Memorize::modifier, 0),
            PACE.key("pace", Memorize::pace, Pace.TO_THE_END),
            INT.key("turns", Memorize::turns, Task.USUAL_TURNS));

    private static final Shape<Detect> DETECT = Shape.of(
            (caster, magic, castBy, metres, modifier) -> given(castBy, Detect.of(caster, magic, metres), Detect::castBy)
                    .withModifier(modifier),
            caster(Detect::caster),
            TEXT.key("magic", Detect::magic),
            TEXT.optional("castBy", Detect::castBy),
            INT.key("metres", Detect::metres),
            INT.key("modifier", Detect::modifier, 0));

    private static final Shape<Identify> IDENTIFY = Shape.of(
            (caster, magic, castBy, modifier) ->
                    given(castBy, Identify.of(caster, magic), Identify::castBy).withModifier(modifier),
            caster(Identify::caster),
            TEXT.key("magic", Identify::magic),
            TEXT.optional("castBy", Identify::castBy),
            INT.key("modifier", Identify::modifier, 0));

    private static final Shape<Dispel> DISPEL = Shape.of(
            (caster, effect, effort, modifier) ->
                    Dispel.of(caster, effect).withEffort(effort).withModifier(modifier),
            caster(Dispel::caster),
            TEXT.key("effect", Dispel::effect),
            EFFORT.key("effort", Dispel::effort, Effort.NORMAL),
            INT.key("modifier", Dispel::modifier, 0));

    private static final Shape<PowerProjection> PROJECTION = Shape.of(
            (challenger, rival, power, pace) ->
                    PowerProjection.of(challenger, rival, power).withPace(pace),
            TEXT.key("challenger", PowerProjection::challenger),
            TEXT.key("rival", PowerProjection::rival),
            INT.key("powerPerRound", PowerProjection::powerPerRound),
            PACE.key("pace", PowerProjection::pace, Pace.TO_THE_END));

    static final Union<Action<?, ?>> ACTIONS = Union.actions()
            .with("cast", FudgeCast.class, cast())
            .with("counterspell", Counterspell.class, COUNTERSPELL)
            .with("close cast", CloseCast.class, Shape.of(CloseCast::new))
            .with("craft", Craft.class, CRAFT)
            .with("memorize", Memorize.class, MEMORIZE)
            .with(
                    "abandon",
                    Abandon.class,
                    Shape.of(Abandon::new, caster(Abandon::caster), TASK.key("task", Abandon::task)))
            .with("learn", Learn.class, Shape.of(Learn::new, caster(Learn::caster), SPELL.key("spell", Learn::spell)))
            .with("forget", Forget.class, Shape.of(Forget::new, caster(Forget::caster), spell(Forget::spell)))
            .with(
                    "lose device",
                    LoseDevice.class,
                    Shape.of(LoseDevice::new, caster(LoseDevice::caster), TEXT.key("device", LoseDevice::device)))
            .with(
                    "recover device",
                    RecoverDevice.class,
                    Shape.of(
                            RecoverDevice::new,
                            caster(RecoverDevice::caster),
                            TEXT.key("device", RecoverDevice::device)))
            .with("detect", Detect.class, DETECT)
            .with("identify", Identify.class, IDENTIFY)
            .with("dispel", Dispel.class, DISPEL)
            .with("add effect", AddEffect.class, Shape.of(AddEffect::new, EFFECT.key("effect", AddEffect::effect)))
            .with("end effect", EndEffect.class, Shape.of(EndEffect::new, TEXT.key("effect", EndEffect::effect)))
            .with(
                    "challenge",
                    Challenge.class,
                    Shape.of(
                            Challenge::new,
                            TEXT.key("challenger", Challenge::challenger),
                            TEXT.key("rival", Challenge::rival),
                            INT.key("powerPerRound", Challenge::powerPerRound)))
            .with("decline", Decline.class, Shape.of(Decline::new, TEXT.key("rival", Decline::rival)))
            .with("power projection", PowerProjection.class, PROJECTION)
            .with(
                    "restore",
                    Restore.class,
                    Shape.of(Restore::new, caster(Restore::caster), INT.key("amount", Restore::amount)))
            .with("pass time", PassTime.class, Shape.of(PassTime::new, TIME.key("time", PassTime::time)))
            .with("join", Join.class, Shape.of(Join::new, CASTER.key("caster", Join::caster)))
            .with("leave", Leave.class, Shape.of(Leave::new, caster(Leave::caster)))
            .with("edit", Edit.class, Shape.of(Edit::new, CASTER.key("caster", Edit::caster)));

    private FudgeActionShapes() {}

    private static Shape<FudgeCast> cast() {
        var caster = caster(FudgeCast::caster);
        var spell = spell(FudgeCast::spell);
        Key<FudgeCast, Option<String>> target = TEXT.optional("target", FudgeCast::target);
        var resistance = TRAIT.optional("resistance", FudgeCast::resistance);
        var modifier = INT.key("modifier", FudgeCast::modifier, 0);
        var turns = INT.key("turns", FudgeCast::turns, Task.USUAL_TURNS);
        var counters = COUNTERSPELL.list().key("counters", FudgeCast::counters, List.empty());
        var timing = Shape.words(FudgeCast.Timing.values()).key("timing", FudgeCast::timing, FudgeCast.Timing.AT_ONCE);
        var adjustments = Key.adjustments();
        return Shape.ofKeys(
                read -> {
                    FudgeCast plain = FudgeCast.of(read.get(caster), read.get(spell));
                    FudgeCast aimed = given(
                            read.get(resistance),
                            given(read.get(target), plain, FudgeCast::at),
                            FudgeCast::withResistance);
                    return read.get(counters)
                            .foldLeft(aimed, FudgeCast::withCounter)
                            .withModifier(read.get(modifier))
                            .withTurns(read.get(turns))
                            .withTiming(read.get(timing))
                            .withAdjustments(read.get(adjustments));
                },
                caster,
                spell,
                target,
                resistance,
                modifier,
                turns,
                counters,
                timing,
                adjustments);
    }
}
