package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Losses;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Gives back the very device that was lost, so that its spell can be cast from memory (F11). If the caster had begun
 * to memorize that spell again, the task ends.
 *
 * @param caster the caster's name
 * @param device the kind of device
 */
public record RecoverDevice(String caster, String device) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public RecoverDevice {
        requireNonNull(caster, "caster");
        requireNonNull(device, "device");
    }

    /** Recovers a lost device. */
    public static RecoverDevice of(String caster, String device) {
        return new RecoverDevice(caster, device);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(owner -> {
            Option<MemorizedSpell> lost = Devices.spellOn(owner, device).filter(MemorizedSpell::deviceLost);
            if (lost.isEmpty()) {
                return Either.left(FudgeReason.DEVICE_NOT_LOST.refuse(owner.name(), device));
            }
            MemorizedSpell found =
                    MemorizedSpell.of(lost.get().name(), lost.get().device());
            Result.Builder result =
                    Result.builder().event(new FudgeEvent.DeviceRecovered(owner.name(), found.device(), found.name()));
            FudgeCaster after = Devices.holding(owner, found);
            boolean needless = after.memorizing().exists(task -> after.remembers(task.spell()));
            return Plans.done(scene.withCaster(needless ? Losses.memorizing(after, result) : after), result);
        });
    }

    @Override
    public String describe() {
        return caster + " recovers the " + device;
    }
}
