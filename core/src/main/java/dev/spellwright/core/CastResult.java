package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What came of a cast. The host applies the spell's effect when the outcome is {@link Outcome#SUCCESS}. */
public final class CastResult extends Result {
    private final Caster caster;
    private final Spell spell;
    private final Option<String> target;

    CastResult(Outcome outcome, Builder builder, Caster caster, Spell spell, Option<String> target) {
        super(outcome, builder);
        this.caster = requireNonNull(caster, "caster");
        this.spell = requireNonNull(spell, "spell");
        this.target = requireNonNull(target, "target");
    }

    /** The caster after the cast. */
    public Caster caster() {
        return caster;
    }

    /** The spell that was cast. */
    public Spell spell() {
        return spell;
    }

    /** Whom or what the spell was aimed at. */
    public Option<String> target() {
        return target;
    }

    @Override
    Seq<String> tell(Seq<String> sentences) {
        String aim = target.map(name -> " at " + name).getOrElse("");
        return sentences.prepend(caster.name() + " casts " + spell.name() + aim + ": "
                + outcome().summary() + price() + ".");
    }

    /** Names a lone payer who is not the caster, as when a held cast is countered. */
    @Override
    String price() {
        String price = super.price();
        Seq<String> payers = cost().items().map(Cost.Item::payer).distinct();
        return !price.isEmpty() && payers.size() == 1 && !payers.contains(caster.name())
                ? price + " from " + payers.head()
                : price;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CastResult that
                && super.equals(that)
                && caster.equals(that.caster)
                && spell.equals(that.spell)
                && target.equals(that.target);
    }

    @Override
    public int hashCode() {
        return Objects.hash(super.hashCode(), caster, spell, target);
    }
}
