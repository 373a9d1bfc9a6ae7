package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A spell that lasts in the scene (F16). One left by a cast has the spell's name, with a number if that is taken. */
@Value.Immutable
public abstract sealed class Effect implements Named permits ImmutableEffect {
    Effect() {}

    /** An effect with its spell's name and no target. */
    public static Effect of(FudgeSpell spell) {
        return ImmutableEffect.create(spell.name(), spell, Option.none());
    }

    /** What actions call it, which no other effect in the scene shares. */
    @Override
    public abstract String name();

    /** The spell behind it, which gives its power, complexity and type. */
    public abstract FudgeSpell spell();

    /** Whom or what it lies on. */
    public abstract Option<String> target();

    /** This effect under another name. */
    public abstract Effect withName(String name);

    /** This effect, lying on someone or something. */
    public final Effect on(String target) {
        return withTarget(Option.some(requireNonNull(target, "target")));
    }

    abstract Effect withTarget(Option<String> target);

    @Value.Check
    void check() {
        Require.name("name", name());
    }
}
