package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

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
    public String describe() {
        return caster + " recovers the " + device;
    }
}
