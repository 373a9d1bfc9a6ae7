package dev.spellwright.fudge;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Drain;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.immutables.value.Value;

/** The Fudge magic rules with a table's switches and tables. Start from {@link #standard()}. */
@Value.Immutable
public abstract sealed class Fudge implements MagicSystem<FudgeScene> permits ImmutableFudge {
    Fudge() {}

    /** The rules with no switch thrown, and Spellwright's own three tables. */
    public static Fudge standard() {
        return ImmutableFudge.create(
                MemoryLimit.MAX_POWER,
                CounterBonus.MEMORIZED_BY_COUNTERER,
                SpellAccess.ANY_SPELL,
                DetectionTable.STANDARD,
                AffinityTable.STANDARD,
                SlotTable.STANDARD);
    }

    /** What caps the power of a memorized spell (F10). */
    public abstract MemoryLimit memoryLimit();

    /** Whose memory gives a counterspell its +1 (F14). */
    public abstract CounterBonus counterBonus();

    /** Whether Spell Lists are in use (F19). */
    public abstract SpellAccess spellAccess();

    /** The difficulty and reach of Detect Magic (F13). */
    public abstract DetectionTable detectionTable();

    /** The opposed types (F18). */
    public abstract AffinityTable affinityTable();

    /** The slots under Spell Lists (F19). */
    public abstract SlotTable slotTable();

    /** These rules with another cap on the power of a memorized spell. */
    public abstract Fudge withMemoryLimit(MemoryLimit memoryLimit);

    /** These rules with another reading of the counterspell's bonus. */
    public abstract Fudge withCounterBonus(CounterBonus counterBonus);

    /** These rules with Spell Lists or without. */
    public abstract Fudge withSpellAccess(SpellAccess spellAccess);

    /** These rules with the host's own table for Detect Magic. */
    public abstract Fudge withDetectionTable(DetectionTable detectionTable);

    /** These rules with the host's own opposed types. */
    public abstract Fudge withAffinityTable(AffinityTable affinityTable);

    /** These rules with the host's own numbers of slots. */
    public abstract Fudge withSlotTable(SlotTable slotTable);

    @Override
    public final String name() {
        return "Fudge";
    }

    @Override
    public final <R extends Result> Either<Refusal, Plan<FudgeScene, R>> check(
            FudgeScene scene, Action<FudgeScene, R> action) {
        return Rules.check(this, scene, action);
    }

    @Override
    public final FudgeCast actionFor(Cast cast) {
        return FudgeCast.of(cast);
    }

    @Override
    public final Seq<Action<FudgeScene, ?>> legalActions(FudgeScene scene, String caster) {
        return Choices.legalActions(this, scene, caster);
    }

    @Override
    public final Seq<Action<FudgeScene, ?>> otherChoices(FudgeScene scene, String caster) {
        return Choices.otherChoices(this, scene, caster);
    }

    @Override
    public final Either<Refusal, Plan<FudgeScene, Result>> refill(FudgeScene scene, Refill refill) {
        return Rules.guard(scene).flatMap(free -> RestoreRule.give(free, refill.caster(), refill.amount()));
    }

    @Override
    public final Either<Refusal, Plan<FudgeScene, Result>> drain(FudgeScene scene, Drain drain) {
        return Rules.guard(scene).flatMap(free -> RestoreRule.take(free, drain.caster(), drain.amount()));
    }
}
