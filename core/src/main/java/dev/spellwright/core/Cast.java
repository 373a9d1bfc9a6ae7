package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import io.vavr.control.Option;

/**
 * A request to cast a spell that every system understands. Each ignores the parts that it has no use for.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param target whom or what the spell is aimed at
 * @param words what the caster says
 */
public record Cast(String caster, String spell, Option<String> target, Option<String> words) {
    /** Rejects nulls. */
    public Cast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
        requireNonNull(words, "words");
    }

    /** A cast with no target and no words. */
    public static Cast of(String caster, String spell) {
        return new Cast(caster, spell, Option.none(), Option.none());
    }

    /** This cast, aimed at a target. */
    public Cast at(String target) {
        return new Cast(caster, spell, Option.some(requireNonNull(target, "target")), words);
    }

    /** This cast, with the words that the caster says. */
    public Cast saying(String words) {
        return new Cast(caster, spell, target, Option.some(requireNonNull(words, "words")));
    }
}
