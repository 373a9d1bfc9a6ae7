package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.ColorRule;
import dev.spellwright.planeswalker.mana.Payer;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.immutables.value.Value;

/** The Planeswalker rules, with their two switches. */
@Value.Immutable(builder = false)
public abstract sealed class Planeswalker implements MagicSystem<PlaneswalkerScene> permits ImmutablePlaneswalker {
    Planeswalker() {}

    /** The rules with neither switch: spent spells are gone, and any mana pays the generic part. */
    public static Planeswalker standard() {
        return ImmutablePlaneswalker.of(SpentSpells.GONE, ColorRule.ANY);
    }

    /** What becomes of a spell that is cast or discarded (P9). */
    public abstract SpentSpells spentSpells();

    /** Which mana may pay the part of a cost that names no color (P13). */
    public abstract ColorRule colorRule();

    /** These rules with another fate for spent spells. */
    public abstract Planeswalker withSpentSpells(SpentSpells spentSpells);

    /** These rules with another color rule. */
    public abstract Planeswalker withColorRule(ColorRule colorRule);

    /** The payer that a character's casts use in combat. Ask it for a payment or the largest X without casting. */
    public final Payer payerFor(PlaneswalkerCaster caster) {
        return Payer.of(caster.pool()).withLife(caster.life()).withColorRule(colorRule());
    }

    @Override
    public final String name() {
        return "Planeswalker";
    }

    @Override
    public final <R extends Result> Either<Refusal, Plan<PlaneswalkerScene, R>> check(
            PlaneswalkerScene scene, Action<PlaneswalkerScene, R> action) {
        return Rules.BOOK.check(this, scene, action);
    }

    @Override
    public final PlaneswalkerCast actionFor(Cast cast) {
        return PlaneswalkerCast.of(cast.caster(), cast.spell()).withTarget(cast.target());
    }

    @Override
    public final Seq<Spell> castable(PlaneswalkerScene scene, String caster) {
        return Choices.castable(this, scene, caster);
    }

    @Override
    public final Seq<Action<PlaneswalkerScene, ?>> legalActions(PlaneswalkerScene scene, String caster) {
        return Choices.legalActions(this, scene, caster);
    }
}
