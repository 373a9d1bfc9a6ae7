package dev.spellwright.bluvardy;

import dev.spellwright.core.Refusal;
import io.vavr.control.Either;

/** B6: a spell one level above the caster's highest has half the chance, and any higher is refused. */
final class OvercastingRule {
    private static final int BEST_NORMAL_TARGET = 19;

    private OvercastingRule() {}

    static Either<Refusal, BluvardySpell> withinReach(BluvardyCaster caster, BluvardySpell spell) {
        int limit = caster.castsUpToLevel() + 1;
        return spell.level() > limit
                ? Either.left(BluvardyReason.SPELL_TOO_HIGH.refuse(spell.name(), spell.level(), caster.name(), limit))
                : Either.right(spell);
    }

    static boolean applies(BluvardyCaster caster, BluvardySpell spell) {
        return spell.level() > caster.castsUpToLevel();
    }

    static int halve(Bluvardy rules, int target) {
        return Math.floorDiv(
                rules.overcasting() == Overcasting.CAPPED ? Math.min(target, BEST_NORMAL_TARGET) : target, 2);
    }
}
