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
 * @param adjustments named modifiers and changes of cost
 */
public record Cast(String caster, String spell, Option<String> target, Option<String> words, Adjustments adjustments) {
    /** Rejects nulls. */
    public Cast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
        requireNonNull(words, "words");
        requireNonNull(adjustments, "adjustments");
    }

    /** A cast with no target, words or adjustments. */
    public static Cast of(String caster, String spell) {
        return new Cast(caster, spell, Option.none(), Option.none(), Adjustments.NONE);
    }

    /** This cast, aimed at a target. */
    public Cast at(String target) {
        return new Cast(caster, spell, Option.some(requireNonNull(target, "target")), words, adjustments);
    }

    /** This cast, with the words that the caster says. */
    public Cast saying(String words) {
        return new Cast(caster, spell, target, Option.some(requireNonNull(words, "words")), adjustments);
    }

    /** This cast with one more named modifier to the caster's rolls. */
    public Cast withModifier(String name, int amount) {
        return new Cast(caster, spell, target, words, adjustments.withModifier(name, amount));
    }

    /** This cast with one more named change of cost. A discount is negative. */
    public Cast withCostChange(String name, int amount) {
        return new Cast(caster, spell, target, words, adjustments.withCostChange(name, amount));
    }
}
