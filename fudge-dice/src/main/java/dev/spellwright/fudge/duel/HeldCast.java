package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.internal.Limits;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A cast that has been paid for and released, and waits for counterspells (F15).
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param target whom or what it is aimed at
 * @param degree the release's rolled degree, which a counterspell must match, from -10,000 to 10,000
 * @param fromMemory whether it was cast from memory
 * @param tried those who have had their try at countering it
 */
public record HeldCast(
        String caster, String spell, Option<String> target, int degree, boolean fromMemory, Seq<String> tried) {
    /** Checks the range. */
    public HeldCast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
        requireNonNull(tried, "tried");
        Require.range("degree", degree, -Limits.DEGREE, Limits.DEGREE);
    }
}
