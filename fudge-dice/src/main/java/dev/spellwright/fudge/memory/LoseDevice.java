package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.internal.Losses;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Takes a mnemonic device away (F11). Its spell keeps its place in memory but must be crafted. If the spell was still
 * being memorized, that progress is lost.
 *
 * @param caster the caster's name
 * @param device the kind of device
 */
public record LoseDevice(String caster, String device) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public LoseDevice {
        requireNonNull(caster, "caster");
        requireNonNull(device, "device");
    }

    /** Loses a device, to theft or accident. */
    public static LoseDevice of(String caster, String device) {
        return new LoseDevice(caster, device);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(owner -> {
            Option<MemorizedSpell> held = Devices.spellOn(owner, device).filter(spell -> !spell.deviceLost());
            if (held.isDefined()) {
                MemorizedSpell lost =
                        new MemorizedSpell(held.get().name(), held.get().device(), true);
                return Plans.done(
                        scene.withCaster(Devices.holding(owner, lost)),
                        new FudgeEvent.DeviceLost(owner.name(), lost.device(), lost.name()));
            }
            Option<Memorizing> task = owner.memorizing().filter(begun -> Devices.same(begun.device(), device));
            if (task.isEmpty()) {
                return Either.left(FudgeReason.NO_SUCH_DEVICE.refuse(owner.name(), device));
            }
            Result.Builder result = Result.builder()
                    .event(new FudgeEvent.DeviceLost(
                            owner.name(), task.get().device(), task.get().spell()));
            return Plans.done(scene.withCaster(Losses.memorizing(owner, result)), result);
        });
    }

    @Override
    public String describe() {
        return caster + " loses the " + device;
    }
}
