package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A cast with the GM's rulings on it. It rolls one d20, or nothing if the verse is stale. */
@Value.Immutable(builder = false)
public abstract sealed class BluvardyCast implements BluvardyAction<CastResult>, SpellAction<BluvardyScene, CastResult>
        permits ImmutableBluvardyCast {
    BluvardyCast() {}

    /** A cast with no target, no modifier and no adjustment, whose verse goes to the judge. */
    public static BluvardyCast of(String caster, String spell, String verse) {
        return of(Cast.of(caster, spell).saying(verse));
    }

    static BluvardyCast of(Cast cast) {
        return ImmutableBluvardyCast.of(
                cast.caster(),
                cast.spell(),
                cast.words().getOrElse(""),
                cast.target(),
                0,
                0,
                RhymeRuling.BY_JUDGE,
                cast.adjustments());
    }

    @Override
    public abstract String caster();

    @Override
    public abstract String spell();

    /** What the caster says. If it is blank, the cast can be previewed but not played. */
    public abstract String verse();

    /** Whom or what the spell is aimed at, which the rules only report. */
    @Override
    public abstract Option<String> target();

    /** What the GM adds to the target number for a clever or a poor verse, from -1,000 to 1,000 (B4). */
    public abstract int modifier();

    /** What the GM adds to the cost, from -1,000,000 to 1,000,000 (B17). */
    public abstract int costAdjustment();

    /** Who decides whether the verse will do (B8, B10). */
    public abstract RhymeRuling ruling();

    /** Named modifiers, which join B4's target, and changes of cost, which join B17's. */
    @Override
    public abstract Adjustments adjustments();

    @Override
    public abstract BluvardyCast withAdjustments(Adjustments adjustments);

    @Override
    public final BluvardyCast withModifier(String name, int amount) {
        return withAdjustments(adjustments().withModifier(name, amount));
    }

    /** This cast with the GM's modifier for the verse. */
    public abstract BluvardyCast withModifier(int modifier);

    @Override
    public final BluvardyCast withCostChange(String name, int amount) {
        return withAdjustments(adjustments().withCostChange(name, amount));
    }

    @Override
    public final boolean needsWords() {
        return verse().isEmpty() || Text.fold(verse()).isEmpty();
    }

    @Override
    public final BluvardyCast saying(String verse) {
        return withVerse(verse);
    }

    abstract BluvardyCast withVerse(String verse);

    /** This cast, aimed at a target. */
    public final BluvardyCast at(String target) {
        return withTarget(Option.some(target));
    }

    abstract BluvardyCast withTarget(Option<String> target);

    /** This cast with the GM's adjustment to its cost. */
    public abstract BluvardyCast withCostAdjustment(int costAdjustment);

    /** This cast with another ruling on its verse. */
    public abstract BluvardyCast withRuling(RhymeRuling ruling);

    @Value.Check
    void check() {
        requireNonNull(target().getOrElse(""), "target");
        Require.range("modifier", modifier(), -Adjustments.MAX_MODIFIER, Adjustments.MAX_MODIFIER);
        Require.range("costAdjustment", costAdjustment(), -Adjustments.MAX_COST_CHANGE, Adjustments.MAX_COST_CHANGE);
    }
}
