package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import io.vavr.control.Option;

/**
 * A spell that lasts in the scene (F16). One left by a cast has the spell's name, with a number if that is taken.
 *
 * @param name what actions call it, which no other effect in the scene shares
 * @param spell the spell behind it, which gives its power, complexity and type
 * @param target whom or what it lies on
 */
public record Effect(String name, FudgeSpell spell, Option<String> target) implements Named {
    /** Rejects a blank name. */
    public Effect {
        Require.name("name", name);
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
    }

    /** An effect with its spell's name and no target. */
    public static Effect of(FudgeSpell spell) {
        return new Effect(spell.name(), spell, Option.none());
    }

    /** This effect under another name. */
    public Effect withName(String name) {
        return new Effect(name, spell, target);
    }

    /** This effect, lying on someone or something. */
    public Effect on(String target) {
        return new Effect(name, spell, Option.some(requireNonNull(target, "target")));
    }
}
