package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Casters;
import io.vavr.control.Either;

/** Who may act when (P10, P11). */
final class Who {
    private Who() {}

    /** The character of that name, if they are in the combat. */
    static Either<Refusal, PlaneswalkerCaster> inCombat(PlaneswalkerScene scene, String name) {
        return Casters.find(scene.casters(), name).flatMap(caster -> {
            if (scene.combat().isEmpty()) {
                return Either.left(PlaneswalkerReason.NO_COMBAT.refuse());
            }
            return scene.isFighting(caster)
                    ? Either.right(caster)
                    : Either.left(PlaneswalkerReason.NOT_IN_COMBAT.refuse(caster.name()));
        });
    }

    /** The character of that name, if it is their turn. */
    static Either<Refusal, PlaneswalkerCaster> onTurn(PlaneswalkerScene scene, String name) {
        return inCombat(scene, name)
                .flatMap(caster -> scene.isTurnOf(caster) ? Either.right(caster) : Either.left(notNow(scene, caster)));
    }

    /** Whether it is a character's turn, with no question waiting for them. */
    static boolean isFree(PlaneswalkerScene scene, PlaneswalkerCaster caster) {
        return scene.isTurnOf(caster) && !scene.combat().get().asking();
    }

    /** Why someone in the combat is not free to act. */
    static Refusal notNow(PlaneswalkerScene scene, PlaneswalkerCaster caster) {
        return scene.isTurnOf(caster)
                ? PlaneswalkerReason.MUST_DECIDE.refuse(caster.name())
                : PlaneswalkerReason.WRONG_TURN.refuse(scene.combat().get().current(), caster.name());
    }
}
