package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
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
    private static final int MAX_DEGREE = 10_000;

    /** Checks the range. */
    public HeldCast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        target.forEach(name -> requireNonNull(name, "target"));
        tried = List.ofAll(tried).map(name -> requireNonNull(name, "tried"));
        Require.range("degree", degree, -MAX_DEGREE, MAX_DEGREE);
    }
}
