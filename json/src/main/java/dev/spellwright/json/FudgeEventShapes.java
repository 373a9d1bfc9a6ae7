package dev.spellwright.json;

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
            .with(
                    "learned",
                    Learned.class,
                    Shape.of(Learned::new, TEXT.key("caster", Learned::caster), TEXT.key("spell", Learned::spell)))
            .with(
                    "task progressed",
                    TaskProgressed.class,
                    Shape.of(
                            TaskProgressed::new,
                            TEXT.key("caster", TaskProgressed::caster),
                            TASK.key("task", TaskProgressed::task),
                            TEXT.key("spell", TaskProgressed::spell),
                            INT.key("points", TaskProgressed::points),
                            INT.key("needed", TaskProgressed::needed)))
            .with(
                    "task lost",
                    TaskLost.class,
                    Shape.of(
                            TaskLost::new,
                            TEXT.key("caster", TaskLost::caster),
                            TASK.key("task", TaskLost::task),
                            TEXT.key("spell", TaskLost::spell)))
            .with(
                    "memorized",
                    Memorized.class,
                    Shape.of(
                            Memorized::new,
                            TEXT.key("caster", Memorized::caster),
                            TEXT.key("spell", Memorized::spell),
                            TEXT.key("device", Memorized::device)))
            .with(
                    "forgotten",
                    Forgotten.class,
                    Shape.of(
                            Forgotten::new, TEXT.key("caster", Forgotten::caster), TEXT.key("spell", Forgotten::spell)))
            .with(
                    "device lost",
                    DeviceLost.class,
                    Shape.of(
                            DeviceLost::new,
                            TEXT.key("caster", DeviceLost::caster),
                            TEXT.key("device", DeviceLost::device),
                            TEXT.key("spell", DeviceLost::spell)))
            .with(
                    "device recovered",
                    DeviceRecovered.class,
                    Shape.of(
                            DeviceRecovered::new,
                            TEXT.key("caster", DeviceRecovered::caster),
                            TEXT.key("device", DeviceRecovered::device),
                            TEXT.key("spell", DeviceRecovered::spell)))
            .with(
                    "countered",
                    Countered.class,
                    Shape.of(
                            Countered::new,
                            TEXT.key("counterer", Countered::counterer),
                            TEXT.key("spell", Countered::spell)))
            .with("stunned", Stunned.class, Shape.of(Stunned::new, TEXT.key("caster", Stunned::caster)))
            .with("stun ended", StunEnded.class, Shape.of(StunEnded::new, TEXT.key("caster", StunEnded::caster)))
            .with(
                    "backfired",
                    Backfired.class,
                    Shape.of(
                            Backfired::new,
                            TEXT.key("caster", Backfired::caster),
                            Shape.words(Backfire.values()).key("backfire", Backfired::backfire)))
            .with(
                    "damaged",
                    Damaged.class,
                    Shape.of(
                            Damaged::new,
                            TEXT.key("caster", Damaged::caster),
                            INT.key("damage", Damaged::damage),
                            Shape.words(DamageType.values()).key("type", Damaged::type)))
            .with(
                    "spell strayed",
                    SpellStrayed.class,
                    Shape.of(
                            SpellStrayed::new,
                            TEXT.key("spell", SpellStrayed::spell),
                            TEXT.optional("victim", SpellStrayed::victim),
                            BOOLEAN.key("fullBonuses", SpellStrayed::fullBonuses)))
            .with(
                    "willpower lost",
                    WillpowerLost.class,
                    Shape.of(
                            WillpowerLost::new,
                            TEXT.key("caster", WillpowerLost::caster),
                            INT.key("amount", WillpowerLost::amount),
                            BOOLEAN.key("forGood", WillpowerLost::forGood)))
            .with(
                    "willpower regained",
                    WillpowerRegained.class,
                    Shape.of(
                            WillpowerRegained::new,
                            TEXT.key("caster", WillpowerRegained::caster),
                            INT.key("amount", WillpowerRegained::amount)))
            .with(
                    "casting lost",
                    CastingLost.class,
                    Shape.of(
                            CastingLost::new,
                            TEXT.key("caster", CastingLost::caster),
                            INT.optional("months", CastingLost::months)))
            .with(
                    "casting regained",
                    CastingRegained.class,
                    Shape.of(CastingRegained::new, TEXT.key("caster", CastingRegained::caster)))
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
                    Shape.of(Detected::new, TEXT.key("caster", Detected::caster), INT.key("metres", Detected::metres)))
            .with(
                    "out of reach",
                    OutOfReach.class,
                    Shape.of(
                            OutOfReach::new,
                            TEXT.key("caster", OutOfReach::caster),
                            INT.key("metres", OutOfReach::metres)))
            .with(
                    "identified",
                    Identified.class,
                    Shape.of(
                            Identified::new,
                            TEXT.key("caster", Identified::caster),
                            TEXT.key("spell", Identified::spell)))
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
                            TEXT.key("caster", PowerRestored::caster),
                            INT.key("amount", PowerRestored::amount)))
            .with("time passed", TimePassed.class, Shape.of(TimePassed::new, TIME.key("time", TimePassed::time)));

    private FudgeEventShapes() {}
}
