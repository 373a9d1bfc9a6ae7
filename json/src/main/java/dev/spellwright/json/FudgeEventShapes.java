package dev.spellwright.json;

import static dev.spellwright.json.CoreShapes.caster;
import static dev.spellwright.json.CoreShapes.spell;
import static dev.spellwright.json.FudgeShapes.TASK;
import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.json.Shape.TIME;

import dev.spellwright.core.Event;
import dev.spellwright.fudge.Backfire;
import dev.spellwright.fudge.DamageType;
import dev.spellwright.fudge.FudgeEvent.Backfired;
import dev.spellwright.fudge.FudgeEvent.CastingLost;
import dev.spellwright.fudge.FudgeEvent.CastingRegained;
import dev.spellwright.fudge.FudgeEvent.Challenged;
import dev.spellwright.fudge.FudgeEvent.ContestEnded;
import dev.spellwright.fudge.FudgeEvent.ContestLapsed;
import dev.spellwright.fudge.FudgeEvent.ContestScored;
import dev.spellwright.fudge.FudgeEvent.Countered;
import dev.spellwright.fudge.FudgeEvent.Damaged;
import dev.spellwright.fudge.FudgeEvent.Declined;
import dev.spellwright.fudge.FudgeEvent.Detected;
import dev.spellwright.fudge.FudgeEvent.DeviceLost;
import dev.spellwright.fudge.FudgeEvent.DeviceRecovered;
import dev.spellwright.fudge.FudgeEvent.EffectBegan;
import dev.spellwright.fudge.FudgeEvent.EffectEnded;
import dev.spellwright.fudge.FudgeEvent.Forgotten;
import dev.spellwright.fudge.FudgeEvent.Identified;
import dev.spellwright.fudge.FudgeEvent.Learned;
import dev.spellwright.fudge.FudgeEvent.Memorized;
import dev.spellwright.fudge.FudgeEvent.OutOfReach;
import dev.spellwright.fudge.FudgeEvent.PowerRestored;
import dev.spellwright.fudge.FudgeEvent.SpellStrayed;
import dev.spellwright.fudge.FudgeEvent.StunEnded;
import dev.spellwright.fudge.FudgeEvent.Stunned;
import dev.spellwright.fudge.FudgeEvent.TaskLost;
import dev.spellwright.fudge.FudgeEvent.TaskProgressed;
import dev.spellwright.fudge.FudgeEvent.TimePassed;
import dev.spellwright.fudge.FudgeEvent.WillpowerLost;
import dev.spellwright.fudge.FudgeEvent.WillpowerRegained;

/** The words and keys of Fudge's events. */
final class FudgeEventShapes {
    static final Union<Event> EVENTS = Union.events()
            .with("learned", Learned.class, Shape.of(Learned::new, caster(Learned::caster), spell(Learned::spell)))
            .with(
                    "task progressed",
                    TaskProgressed.class,
                    Shape.of(
                            TaskProgressed::new,
                            caster(TaskProgressed::caster),
                            TASK.key("task", TaskProgressed::task),
                            spell(TaskProgressed::spell),
                            INT.key("points", TaskProgressed::points),
                            INT.key("needed", TaskProgressed::needed)))
            .with(
                    "task lost",
                    TaskLost.class,
                    Shape.of(
                            TaskLost::new,
                            caster(TaskLost::caster),
                            TASK.key("task", TaskLost::task),
                            spell(TaskLost::spell)))
            .with(
                    "memorized",
                    Memorized.class,
                    Shape.of(
                            Memorized::new,
                            caster(Memorized::caster),
                            spell(Memorized::spell),
                            TEXT.key("device", Memorized::device)))
            .with(
                    "forgotten",
                    Forgotten.class,
                    Shape.of(Forgotten::new, caster(Forgotten::caster), spell(Forgotten::spell)))
            .with(
                    "device lost",
                    DeviceLost.class,
                    Shape.of(
                            DeviceLost::new,
                            caster(DeviceLost::caster),
                            TEXT.key("device", DeviceLost::device),
                            spell(DeviceLost::spell)))
            .with(
                    "device recovered",
                    DeviceRecovered.class,
                    Shape.of(
                            DeviceRecovered::new,
                            caster(DeviceRecovered::caster),
                            TEXT.key("device", DeviceRecovered::device),
                            spell(DeviceRecovered::spell)))
            .with(
                    "countered",
                    Countered.class,
                    Shape.of(Countered::new, TEXT.key("counterer", Countered::counterer), spell(Countered::spell)))
            .with("stunned", Stunned.class, Shape.of(Stunned::new, caster(Stunned::caster)))
            .with("stun ended", StunEnded.class, Shape.of(StunEnded::new, caster(StunEnded::caster)))
            .with(
                    "backfired",
                    Backfired.class,
                    Shape.of(
                            Backfired::new,
                            caster(Backfired::caster),
                            Shape.words(Backfire.values()).key("backfire", Backfired::backfire)))
            .with(
                    "damaged",
                    Damaged.class,
                    Shape.of(
                            Damaged::new,
                            caster(Damaged::caster),
                            INT.key("damage", Damaged::damage),
                            Shape.words(DamageType.values()).key("type", Damaged::type)))
            .with(
                    "spell strayed",
                    SpellStrayed.class,
                    Shape.of(
                            SpellStrayed::new,
                            spell(SpellStrayed::spell),
                            TEXT.optional("victim", SpellStrayed::victim),
                            BOOLEAN.key("fullBonuses", SpellStrayed::fullBonuses)))
            .with(
                    "willpower lost",
                    WillpowerLost.class,
                    Shape.of(
                            WillpowerLost::new,
                            caster(WillpowerLost::caster),
                            INT.key("amount", WillpowerLost::amount),
                            BOOLEAN.key("forGood", WillpowerLost::forGood)))
            .with(
                    "willpower regained",
                    WillpowerRegained.class,
                    Shape.of(
                            WillpowerRegained::new,
                            caster(WillpowerRegained::caster),
                            INT.key("amount", WillpowerRegained::amount)))
            .with(
                    "casting lost",
                    CastingLost.class,
                    Shape.of(
                            CastingLost::new, caster(CastingLost::caster), INT.optional("months", CastingLost::months)))
            .with(
                    "casting regained",
                    CastingRegained.class,
                    Shape.of(CastingRegained::new, caster(CastingRegained::caster)))
            .with(
                    "effect began",
                    EffectBegan.class,
                    Shape.of(
                            EffectBegan::new,
                            TEXT.key("effect", EffectBegan::effect),
                            TEXT.optional("target", EffectBegan::target)))
            .with(
                    "effect ended",
                    EffectEnded.class,
                    Shape.of(EffectEnded::new, TEXT.key("effect", EffectEnded::effect)))
            .with(
                    "detected",
                    Detected.class,
                    Shape.of(Detected::new, caster(Detected::caster), INT.key("metres", Detected::metres)))
            .with(
                    "out of reach",
                    OutOfReach.class,
                    Shape.of(OutOfReach::new, caster(OutOfReach::caster), INT.key("metres", OutOfReach::metres)))
            .with(
                    "identified",
                    Identified.class,
                    Shape.of(Identified::new, caster(Identified::caster), spell(Identified::spell)))
            .with(
                    "challenged",
                    Challenged.class,
                    Shape.of(
                            Challenged::new,
                            TEXT.key("challenger", Challenged::challenger),
                            TEXT.key("rival", Challenged::rival),
                            INT.key("powerPerRound", Challenged::powerPerRound)))
            .with(
                    "declined",
                    Declined.class,
                    Shape.of(
                            Declined::new,
                            TEXT.key("challenger", Declined::challenger),
                            TEXT.key("rival", Declined::rival)))
            .with(
                    "contest scored",
                    ContestScored.class,
                    Shape.of(
                            ContestScored::new,
                            TEXT.key("challenger", ContestScored::challenger),
                            TEXT.key("rival", ContestScored::rival),
                            INT.key("challengerScore", ContestScored::challengerScore),
                            INT.key("rivalScore", ContestScored::rivalScore)))
            .with(
                    "contest ended",
                    ContestEnded.class,
                    Shape.of(
                            ContestEnded::new,
                            TEXT.key("challenger", ContestEnded::challenger),
                            TEXT.key("rival", ContestEnded::rival),
                            TEXT.optional("winner", ContestEnded::winner)))
            .with(
                    "contest lapsed",
                    ContestLapsed.class,
                    Shape.of(
                            ContestLapsed::new,
                            TEXT.key("challenger", ContestLapsed::challenger),
                            TEXT.key("rival", ContestLapsed::rival)))
            .with(
                    "power restored",
                    PowerRestored.class,
                    Shape.of(
                            PowerRestored::new,
                            caster(PowerRestored::caster),
                            INT.key("amount", PowerRestored::amount)))
            .with("time passed", TimePassed.class, Shape.of(TimePassed::new, TIME.key("time", TimePassed::time)));

    private FudgeEventShapes() {}
}
