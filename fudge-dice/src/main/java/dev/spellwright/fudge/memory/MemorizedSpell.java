package dev.spellwright.fudge.memory;

import dev.spellwright.core.Named;
import dev.spellwright.core.rules.Require;

/**
 * A spell in a caster's memory (F11).
 *
 * @param name the spell's name
 * @param device the kind of object that it hangs on, such as "pebble"
 * @param deviceLost whether that very object is missing, so that the spell must be crafted
 */
public record MemorizedSpell(String name, String device, boolean deviceLost) implements Named {
    /** Rejects blank names. */
    public MemorizedSpell {
        Require.name("name", name);
        Require.name("device", device);
    }

    /** A spell whose device is at hand. */
    public static MemorizedSpell of(String name, String device) {
        return new MemorizedSpell(name, device, false);
    }
}
