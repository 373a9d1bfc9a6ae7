package dev.spellwright.fudge;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.RecoverDevice;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** F11: each memorized spell hangs on a device of its own kind, and needs that very object. */
final class DeviceRule {
    private DeviceRule() {}

    static Option<Refusal> inUse(FudgeCaster caster, FudgeSpell spell, String device) {
        return spellOn(caster, device)
                .filter(held -> !caster.isNamed(spell, held.name()))
                .map(held -> FudgeReason.DEVICE_IN_USE.refuse(caster.name(), held.device(), held.name()));
    }

    static Either<Refusal, Plan<FudgeScene, Result>> lose(Fudge rules, FudgeScene scene, LoseDevice lose) {
        Result.Builder result = Result.builder();
        return Casters.find(scene.casters(), lose.caster())
                .flatMap(owner -> loseFromMemory(owner, lose.device(), result)
                        .orElse(() -> loseFromTask(owner, lose.device(), result))
                        .toEither(() -> FudgeReason.NO_SUCH_DEVICE.refuse(owner.name(), lose.device())))
                .flatMap(owner -> Plan.done(scene.withCaster(owner), result));
    }

    private static Option<FudgeCaster> loseFromMemory(FudgeCaster owner, String device, Result.Builder result) {
        return spellOn(owner, device).filter(held -> !held.deviceLost()).map(held -> {
            result.event(new FudgeEvent.DeviceLost(owner.name(), held.device(), held.name()));
            return holding(owner, new MemorizedSpell(held.name(), held.device(), true));
        });
    }

    private static Option<FudgeCaster> loseFromTask(FudgeCaster owner, String device, Result.Builder result) {
        return owner.memorizing().filter(task -> same(task.device(), device)).map(task -> {
            result.event(new FudgeEvent.DeviceLost(owner.name(), task.device(), task.spell()));
            return TaskRule.lose(owner, Task.MEMORIZING, result);
        });
    }

    static Either<Refusal, Plan<FudgeScene, Result>> recover(Fudge rules, FudgeScene scene, RecoverDevice recover) {
        Result.Builder result = Result.builder();
        return Casters.find(scene.casters(), recover.caster())
                .flatMap(owner -> spellOn(owner, recover.device())
                        .filter(MemorizedSpell::deviceLost)
                        .toEither(() -> FudgeReason.DEVICE_NOT_LOST.refuse(owner.name(), recover.device()))
                        .flatMap(lost -> Plan.done(scene.withCaster(recovered(owner, lost, result)), result)));
    }

    private static FudgeCaster recovered(FudgeCaster owner, MemorizedSpell lost, Result.Builder result) {
        result.event(new FudgeEvent.DeviceRecovered(owner.name(), lost.device(), lost.name()));
        FudgeCaster after = holding(owner, MemorizedSpell.of(lost.name(), lost.device()));
        boolean needless = after.memorizing().exists(task -> after.remembers(task.spell()));
        return needless ? TaskRule.lose(after, Task.MEMORIZING, result) : after;
    }

    static FudgeCaster holding(FudgeCaster caster, MemorizedSpell spell) {
        return caster.withMemorized(caster.memorized().with(spell));
    }

    static boolean same(String one, String other) {
        return Text.fold(one).equals(Text.fold(other));
    }

    private static Option<MemorizedSpell> spellOn(FudgeCaster caster, String device) {
        return caster.memorized().toSeq().find(held -> same(held.device(), device));
    }
}
