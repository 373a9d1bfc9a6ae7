package dev.spellwright.fudge.duel;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Effort;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.Trait;
import org.immutables.value.Value;

/**
 * A try at cancelling a spell (F14, F15). Declare it with {@link FudgeCast#withCounter}, or play it on a held cast, where
 * it ends {@link Outcome#COUNTERED} or leaves the cast {@link Outcome#HELD_OPEN}. By doing either, the host says that the
 * counterer is near and sees the casting.
 */
@Value.Immutable
public abstract sealed class Counterspell implements FudgeAction<CastResult> permits ImmutableCounterspell {
    Counterspell() {}

    /** A counterspell at the usual price. */
    public static Counterspell by(String counterer) {
        return ImmutableCounterspell.create(counterer, Effort.NORMAL, 0);
    }

    /** The counterer's name. */
    public abstract String counterer();

    /** Whether the price is doubled, for +1. */
    public abstract Effort effort();

    /** The host's modifier to the roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** This action at twice the price, for +1. */
    public final Counterspell doubled() {
        return withEffort(Effort.DOUBLE);
    }

    /** This action at the usual price or twice that. */
    public abstract Counterspell withEffort(Effort effort);

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Counterspell withModifier(int modifier);

    @Value.Check
    void check() {
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
    }

    @Override
    public final String describe() {
        return counterer() + " counters the spell" + (effort() == Effort.DOUBLE ? " with double power" : "");
    }
}
