package dev.spellwright.core;

import io.vavr.control.Option;

/**
 * A spell that worked.
 *
 * @param caster the caster's name
 * @param spell the spell
 * @param target whom or what it was aimed at
 */
public record Hit(String caster, Spell spell, Option<String> target) {
    /** The hit that a result tells of, if it is a cast that succeeded. */
    public static Option<Hit> of(Result result) {
        return result instanceof CastResult cast && cast.outcome() == Outcome.SUCCESS
                ? Option.some(new Hit(cast.caster().name(), cast.spell(), cast.target()))
                : Option.none();
    }
}
