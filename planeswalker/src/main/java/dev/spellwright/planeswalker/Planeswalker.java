package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.ColorRule;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.Payer;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The Planeswalker rules, with their two switches.
 *
 * @param spentSpells what becomes of a spell that is cast or discarded (P9)
 * @param colorRule which mana may pay the part of a cost that names no color (P13)
 */
public record Planeswalker(SpentSpells spentSpells, ColorRule colorRule) implements MagicSystem<PlaneswalkerScene> {
    /** Rejects nulls. */
    public Planeswalker {
        requireNonNull(spentSpells, "spentSpells");
        requireNonNull(colorRule, "colorRule");
    }

    /** The rules with neither switch: spent spells are gone, and any mana pays the generic part. */
    public static Planeswalker standard() {
        return new Planeswalker(SpentSpells.GONE, ColorRule.ANY);
    }

    /** These rules with another fate for spent spells. */
    public Planeswalker withSpentSpells(SpentSpells spentSpells) {
        return new Planeswalker(spentSpells, colorRule);
    }

    /** These rules with another color rule. */
    public Planeswalker withColorRule(ColorRule colorRule) {
        return new Planeswalker(spentSpells, colorRule);
    }

    /** The payer that a character's casts use in combat. Ask it for a payment or the largest X without casting. */
    public Payer payerFor(PlaneswalkerCaster caster) {
        return new Payer(caster.pool(), caster.life(), colorRule);
    }

    @Override
    public String name() {
        return "Planeswalker";
    }

    @Override
    public <R extends Result> Either<Refusal, Plan<PlaneswalkerScene, R>> check(
            PlaneswalkerScene scene, Action<PlaneswalkerScene, R> action) {
        return action instanceof PlaneswalkerAction<R> own
                ? own.check(this, scene)
                : Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
    }

    @Override
    public PlaneswalkerCast actionFor(Cast cast) {
        return new PlaneswalkerCast(cast.caster(), cast.spell(), cast.target(), 0, Option.none(), Mana.NONE);
    }

    @Override
    public Seq<Spell> castable(PlaneswalkerScene scene, String caster) {
        return List.ofAll(scene.casters().find(caster))
                .flatMap(found -> scene.isInCombat(caster) ? found.prepared().distinct() : found.spells())
                .filter(spell -> PlaneswalkerCast.of(caster, spell.name())
                        .check(this, scene)
                        .isRight())
                .map(Spell.class::cast);
    }

    @Override
    public Seq<Action<PlaneswalkerScene, ?>> legalActions(PlaneswalkerScene scene, String caster) {
        return List.ofAll(scene.casters().find(caster))
                .flatMap(found -> candidates(scene, found))
                .filter(action -> check(scene, action).isRight());
    }

    private static List<Action<PlaneswalkerScene, ?>> candidates(PlaneswalkerScene scene, PlaneswalkerCaster caster) {
        String name = caster.name();
        if (scene.combat().isEmpty()) {
            return List.of(StartCombat.of());
        }
        return List.<Action<PlaneswalkerScene, ?>>of(
                        EndTurn.of(name), PrepareSpells.of(name), DeclineToPrepare.of(name))
                .appendAll(PlaceRemainder.alternatives(caster, scene.combat().get()))
                .append(scene.isInCombat(name) ? LeaveCombat.of(name) : JoinCombat.of(name));
    }
}
