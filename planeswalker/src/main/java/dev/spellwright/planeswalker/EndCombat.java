package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/** Ends the combat (P10). Unspent mana is lost, and every list is whole again. */
public record EndCombat() implements PlaneswalkerAction<Result> {
    /** The end of the combat. */
    public static EndCombat of() {
        return new EndCombat();
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return scene.combat().isEmpty()
                ? Either.left(PlaneswalkerReason.NO_COMBAT.refuse())
                : Proceedings.plan(scene, Turns::endCombat);
    }

    @Override
    public String describe() {
        return "The combat ends";
    }
}
