package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import dev.spellwright.fudge.memory.Memorize;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The Fudge magic rules with a table's switches and tables. Start from {@link #standard()}.
 *
 * @param memoryLimit what caps the power of a memorized spell (F10)
 * @param counterBonus whose memory gives a counterspell its +1 (F14)
 * @param spellAccess whether Spell Lists are in use (F19)
 * @param detectionTable the difficulty and reach of Detect Magic (F13)
 * @param affinityTable the opposed types (F18)
 * @param slotTable the slots under Spell Lists (F19)
 */
public record Fudge(
        MemoryLimit memoryLimit,
        CounterBonus counterBonus,
        SpellAccess spellAccess,
        DetectionTable detectionTable,
        AffinityTable affinityTable,
        SlotTable slotTable)
        implements MagicSystem<FudgeScene> {
    private static final Fudge STANDARD = new Fudge(
            MemoryLimit.MAX_POWER,
            CounterBonus.MEMORIZED_BY_COUNTERER,
            SpellAccess.ANY_SPELL,
            DetectionTable.STANDARD,
            AffinityTable.STANDARD,
            SlotTable.STANDARD);

    /** Rejects nulls. */
    public Fudge {
        requireNonNull(memoryLimit, "memoryLimit");
        requireNonNull(counterBonus, "counterBonus");
        requireNonNull(spellAccess, "spellAccess");
        requireNonNull(detectionTable, "detectionTable");
        requireNonNull(affinityTable, "affinityTable");
        requireNonNull(slotTable, "slotTable");
    }

    /** The rules with no switch thrown, and Spellwright's own three tables. */
    public static Fudge standard() {
        return STANDARD;
    }

    /** These rules with another cap on the power of a memorized spell. */
    public Fudge withMemoryLimit(MemoryLimit memoryLimit) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    /** These rules with another reading of the counterspell's bonus. */
    public Fudge withCounterBonus(CounterBonus counterBonus) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    /** These rules with Spell Lists or without. */
    public Fudge withSpellAccess(SpellAccess spellAccess) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    /** These rules with the host's own table for Detect Magic. */
    public Fudge withDetectionTable(DetectionTable detectionTable) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    /** These rules with the host's own opposed types. */
    public Fudge withAffinityTable(AffinityTable affinityTable) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    /** These rules with the host's own numbers of slots. */
    public Fudge withSlotTable(SlotTable slotTable) {
        return new Fudge(memoryLimit, counterBonus, spellAccess, detectionTable, affinityTable, slotTable);
    }

    @Override
    public String name() {
        return "Fudge";
    }

    @Override
    public <R extends Result> Either<Refusal, Plan<FudgeScene, R>> check(
            FudgeScene scene, Action<FudgeScene, R> action) {
        if (!(action instanceof FudgeAction<R> own)) {
            return Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
        }
        if (scene.heldCast().isDefined() && !(own instanceof Counterspell || own instanceof CloseCast)) {
            HeldCast held = scene.heldCast().get();
            return Either.left(FudgeReason.CAST_HELD_OPEN.refuse(held.caster(), held.spell()));
        }
        return own.check(this, scene);
    }

    @Override
    public FudgeCast actionFor(Cast cast) {
        return FudgeCast.of(cast);
    }

    @Override
    public Seq<Spell> castable(FudgeScene scene, String caster) {
        return scene.casters()
                .find(caster)
                .toVector()
                .<Spell>flatMap(FudgeCaster::spells)
                .filter(spell ->
                        check(scene, FudgeCast.of(caster, spell.name())).isRight());
    }

    @Override
    public Seq<Action<FudgeScene, ?>> legalActions(FudgeScene scene, String caster) {
        return scene.casters()
                .find(caster)
                .toList()
                .flatMap(found -> candidates(scene, found))
                .filter(action -> check(scene, action).isRight());
    }

    private static Seq<Action<FudgeScene, ?>> candidates(FudgeScene scene, FudgeCaster caster) {
        String name = caster.name();
        Option<Contest> contest = scene.contestOf(name);
        return List.<Action<FudgeScene, ?>>of(
                        Counterspell.by(name), Counterspell.by(name).doubled(), CloseCast.of())
                .appendAll(caster.crafting()
                        .map(task -> Craft.of(name, task.spell()).oneTurn()))
                .appendAll(caster.memorizing()
                        .map(task ->
                                Memorize.of(name, task.spell(), task.device()).oneTurn()))
                .appendAll(List.of(Abandon.crafting(name), Abandon.memorizing(name)))
                .appendAll(contest.map(open -> PowerProjection.of(open).oneTurn()))
                .appendAll(List.of(Decline.of(name), PassTime.rounds(1), PassTime.days(1)));
    }
}
