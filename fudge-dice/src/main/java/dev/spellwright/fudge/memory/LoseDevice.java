package dev.spellwright.fudge.memory;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.fudge.FudgeAction;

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
    public String describe() {
        return caster + " loses the " + device;
    }
}
