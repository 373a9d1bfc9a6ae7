package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A cast with the GM's rulings on it. It rolls one d20, or nothing if the verse is stale.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param verse what the caster says
 * @param target whom or what the spell is aimed at, which the rules only report
 * @param modifier what the GM adds to the target number for a clever or a poor verse, from -1,000 to 1,000 (B4)
 * @param costAdjustment what the GM adds to the cost, from -1,000,000 to 1,000,000 (B17)
 * @param ruling who decides whether the verse rhymes (B8)
 */
public record BluvardyCast(
        String caster,
        String spell,
        String verse,
        Option<String> target,
        int modifier,
        int costAdjustment,
        RhymeRuling ruling)
        implements BluvardyAction<CastResult> {
    private static final int MAX_MODIFIER = 1_000;
    private static final int MAX_ADJUSTMENT = 1_000_000;

    /** Rejects nulls and numbers out of range. */
    public BluvardyCast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(verse, "verse");
        requireNonNull(target, "target");
        Require.range("modifier", modifier, -MAX_MODIFIER, MAX_MODIFIER);
        Require.range("costAdjustment", costAdjustment, -MAX_ADJUSTMENT, MAX_ADJUSTMENT);
        requireNonNull(ruling, "ruling");
    }

    /** A cast with no target, no modifier and no adjustment, whose verse goes to the judge. */
    public static BluvardyCast of(String caster, String spell, String verse) {
        return new BluvardyCast(caster, spell, verse, Option.none(), 0, 0, RhymeRuling.BY_JUDGE);
    }

    /** This cast, aimed at a target. */
    public BluvardyCast at(String target) {
        Option<String> aim = Option.some(requireNonNull(target, "target"));
        return new BluvardyCast(caster, spell, verse, aim, modifier, costAdjustment, ruling);
    }

    /** This cast with the GM's modifier for the verse. */
    public BluvardyCast withModifier(int modifier) {
        return new BluvardyCast(caster, spell, verse, target, modifier, costAdjustment, ruling);
    }

    /** This cast with the GM's adjustment to its cost. */
    public BluvardyCast withCostAdjustment(int costAdjustment) {
        return new BluvardyCast(caster, spell, verse, target, modifier, costAdjustment, ruling);
    }

    /** This cast with someone else deciding whether it rhymes. */
    public BluvardyCast withRuling(RhymeRuling ruling) {
        return new BluvardyCast(caster, spell, verse, target, modifier, costAdjustment, ruling);
    }

    @Override
    public Either<Refusal, Plan<BluvardyScene, CastResult>> check(Bluvardy rules, BluvardyScene scene) {
        return Casting.of(rules, scene, caster, spell).flatMap(casting -> casting.check(this));
    }

    @Override
    public String describe() {
        return caster + " casts " + spell + target.map(name -> " at " + name).getOrElse("");
    }
}
