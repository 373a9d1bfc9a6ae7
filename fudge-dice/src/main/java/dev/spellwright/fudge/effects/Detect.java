package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.houserules.DetectionTable;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * Rolls Magic to feel magic at a distance, against the {@link DetectionTable} (F13). It is free and takes a round.
 * Beyond the reach of the magic's power it fails with no roll.
 */
@Value.Immutable
public abstract sealed class Detect implements FudgeAction<Result> permits ImmutableDetect {
    Detect() {}

    /** Feels for a lasting effect. */
    public static Detect of(String caster, String magic, int metres) {
        return ImmutableDetect.create(caster, magic, Option.none(), metres, 0);
    }

    /** The caster's name. */
    public abstract String caster();

    /** The name of an effect in the scene or, with {@link #castBy()}, of a spell. */
    public abstract String magic();

    /** The name of the caster whose spell it is, if it is not a lasting effect. */
    public abstract Option<String> castBy();

    /** The distance, rounded up, from 0 to 1,000,000,000. */
    public abstract int metres();

    /** The host's modifier to the roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** This action, for a caster's spell of that name in place of an effect. */
    public final Detect castBy(String other) {
        return withCastBy(Option.some(requireNonNull(other, "castBy")));
    }

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Detect withModifier(int modifier);

    abstract Detect withCastBy(Option<String> castBy);

    @Value.Check
    void check() {
        Require.range("metres", metres(), 0, DetectionTable.MAX_METRES);
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
    }

    @Override
    public final String describe() {
        return caster() + " feels for " + magic() + " at " + metres() + " m";
    }
}
