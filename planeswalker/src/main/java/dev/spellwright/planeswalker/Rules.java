package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Rulebook;
import io.vavr.control.Either;

/** The rule for each action, and the guards on who may act when (P10, P11). */
final class Rules {
    static final Rulebook<Planeswalker, PlaneswalkerScene> BOOK = Rulebook.<Planeswalker, PlaneswalkerScene>empty()
            .with(PlaneswalkerCast.class, CastRule::cast)
            .with(EndTurn.class, TurnRule::endTurn)
            .with(Edit.class, (rules, scene, edit) -> SceneRule.edit(scene, edit.caster()))
            .with(
                    PrepareSpells.class,
                    (rules, scene, yes) -> PreparationRule.answer(scene, yes.caster(), Preparing.ALWAYS))
            .with(
                    DeclineToPrepare.class,
                    (rules, scene, no) -> PreparationRule.answer(scene, no.caster(), Preparing.NEVER))
            .with(PlaceRemainder.class, (rules, scene, place) -> ManaDrawRule.place(scene, place))
            .with(AddMana.class, (rules, scene, add) -> RestoreRule.add(scene, add))
            .with(DrainMana.class, (rules, scene, drain) -> RestoreRule.drain(scene, drain))
            .with(StartCombat.class, (rules, scene, start) -> CombatRule.start(scene, start.order()))
            .with(JoinCombat.class, (rules, scene, join) -> CombatRule.join(scene, join.caster()))
            .with(LeaveCombat.class, CombatRule::leave)
            .with(EndCombat.class, (rules, scene, end) -> CombatRule.end(scene))
            .with(Rearrange.class, (rules, scene, rearrange) -> SpellListRule.rearrange(scene, rearrange))
            .with(Join.class, (rules, scene, join) -> SceneRule.join(scene, join.caster()))
            .with(Leave.class, SceneRule::leave);

    private Rules() {}

    /** The character of that name, if they are in the combat. */
    static Either<Refusal, PlaneswalkerCaster> inCombat(PlaneswalkerScene scene, String name) {
        return Casters.find(scene.casters(), name).flatMap(who -> {
            if (scene.combat().isEmpty()) {
                return Either.left(PlaneswalkerReason.NO_COMBAT.refuse());
            }
            return scene.isFighting(who)
                    ? Either.right(who)
                    : Either.left(PlaneswalkerReason.NOT_IN_COMBAT.refuse(who.name()));
        });
    }

    /** The character of that name, if it is their turn. */
    static Either<Refusal, PlaneswalkerCaster> onTurn(PlaneswalkerScene scene, String name) {
        return inCombat(scene, name)
                .flatMap(who -> scene.isTurnOf(who) ? Either.right(who) : Either.left(notNow(scene, who)));
    }

    /** Someone in the combat, if it is their turn and no question waits for them. */
    static Either<Refusal, PlaneswalkerCaster> free(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        return isFree(scene, who) ? Either.right(who) : Either.left(notNow(scene, who));
    }

    static boolean isFree(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        return scene.isTurnOf(who) && !scene.combat().get().asking();
    }

    private static Refusal notNow(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        return scene.isTurnOf(who)
                ? PlaneswalkerReason.MUST_DECIDE.refuse(who.name())
                : PlaneswalkerReason.WRONG_TURN.refuse(scene.combat().get().current(), who.name());
    }
}
