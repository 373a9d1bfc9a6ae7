package dev.spellwright.fudge.effects;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.Trait;
import org.immutables.value.Value;

/**
 * Rolls Magic against the complexity of a lasting effect, to end it (F16). It takes a round and costs the effect's power,
 * pass or fail. By playing it, the host says that the caster can see the effect.
 */
@Value.Immutable
public abstract sealed class Dispel implements FudgeAction<Result> permits ImmutableDispel {
    Dispel() {}

    /** A dispel at the usual price. */
    public static Dispel of(String caster, String effect) {
        return ImmutableDispel.create(caster, effect, Effort.NORMAL, 0);
    }

    /** The caster's name. */
    public abstract String caster();

    /** The effect's name. */
    public abstract String effect();

    /** Whether the price is doubled, for +1. */
    public abstract Effort effort();

    /** The host's modifier to the roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** This action at twice the price, for +1. */
    public final Dispel doubled() {
        return withEffort(Effort.DOUBLE);
    }

    /** This action at the usual price or twice that. */
    public abstract Dispel withEffort(Effort effort);

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Dispel withModifier(int modifier);

    @Value.Check
    void check() {
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
    }

    @Override
    public final String describe() {
        return caster() + " dispels " + effect() + (effort() == Effort.DOUBLE ? " with double power" : "");
    }
}
