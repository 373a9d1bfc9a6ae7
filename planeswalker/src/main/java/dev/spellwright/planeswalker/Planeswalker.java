package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Drain;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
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
        return PlaneswalkerCast.of(cast.caster(), cast.spell())
                .withTarget(cast.target())
                .withAdjustments(cast.adjustments());
    }

    /** One cast for each X from 0 to 1,000, made as they are read, or just the one for a cost with no X. */
    @Override
    public final Iterable<PlaneswalkerCast> waysToCast(PlaneswalkerScene scene, Cast cast) {
        return Choices.waysToCast(scene, actionFor(cast));
    }

    @Override
    public final Seq<Spell> castable(PlaneswalkerScene scene, String caster) {
        return Choices.castable(this, scene, caster);
    }

    @Override
    public final Seq<Action<PlaneswalkerScene, ?>> legalActions(PlaneswalkerScene scene, String caster) {
        return Choices.legalActions(this, scene, caster);
    }

    /** Adds an {@link EndTurn} for each other choice of seven to keep, among the 13 that a turn can have prepared. */
    @Override
    public final Seq<Action<PlaneswalkerScene, ?>> otherChoices(PlaneswalkerScene scene, String caster) {
        return Choices.otherChoices(this, scene, caster);
    }

    /** Gives a character in combat mana, shared over their colors as a draw is. */
    @Override
    public final Either<Refusal, Plan<PlaneswalkerScene, Result>> refill(PlaneswalkerScene scene, Refill refill) {
        return RestoreRule.refill(scene, refill);
    }

    /** Takes mana from a character in combat, in the order that pays a generic cost. */
    @Override
    public final Either<Refusal, Plan<PlaneswalkerScene, Result>> drain(PlaneswalkerScene scene, Drain drain) {
        return RestoreRule.drain(scene, drain);
    }
}
