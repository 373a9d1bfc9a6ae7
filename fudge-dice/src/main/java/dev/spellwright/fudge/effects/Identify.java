package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.Trait;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** Rolls Magic against a spell's complexity to tell what it is (F13). It is free and takes a round. */
@Value.Immutable
public abstract sealed class Identify implements FudgeAction<Result> permits ImmutableIdentify {
    Identify() {}

    /** Identifies a lasting effect. */
    public static Identify of(String caster, String magic) {
        return ImmutableIdentify.create(caster, magic, Option.none(), 0);
    }

    /** The caster's name. */
    public abstract String caster();

    /** The name of an effect in the scene or, with {@link #castBy()}, of a spell. */
    public abstract String magic();

    /** The name of the caster whose spell it is, if it is not a lasting effect. */
    public abstract Option<String> castBy();

    /** The host's modifier to the roll, from -1,000 to 1,000. */
    public abstract int modifier();

    /** This action, for a caster's spell of that name in place of an effect. */
    public final Identify castBy(String other) {
        return withCastBy(Option.some(requireNonNull(other, "castBy")));
    }

    /** This action with a modifier of the host's, such as for wounds. */
    public abstract Identify withModifier(int modifier);

    abstract Identify withCastBy(Option<String> castBy);

    @Value.Check
    void check() {
        Require.range("modifier", modifier(), -Trait.LIMIT, Trait.LIMIT);
    }

    @Override
    public final String describe() {
        return caster() + " identifies " + magic();
    }
}
