package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.HostAction;

/**
 * Ends a duelist's turn, or lets a rival's spell go uncountered. It is always legal for the one whose move it is (D2).
 *
 * @param caster the duelist's name
 */
public record Pass(String caster) implements HostAction {
    /** Rejects null. */
    public Pass {
        requireNonNull(caster, "caster");
    }

    /** A duelist's pass. */
    public static Pass of(String caster) {
        return new Pass(caster);
    }

    @Override
    public String describe() {
        return caster + " passes";
    }
}
