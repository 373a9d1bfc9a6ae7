package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Adds a character to the scene, outside combat; {@link JoinCombat} is the next step. One who left during this combat
 * brings their hand back in this value. With no combat under way, a hand is dropped.
 *
 * @param caster the character
 */
public record Join(PlaneswalkerCaster caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Join {
        requireNonNull(caster, "caster");
    }

    /** The character's arrival. */
    public static Join of(PlaneswalkerCaster caster) {
        return new Join(caster);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Casters.join(
                scene.casters(), scene.combat().isDefined() ? caster : caster.withHand(Option.none()), scene::with);
    }

    @Override
    public String describe() {
        return caster.name() + " joins the scene";
    }
}
