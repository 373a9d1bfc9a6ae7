package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.text.Text;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Adds a character to the scene, outside combat; {@link JoinCombat} is the next step. One who left during this combat
 * gets back the hand that they left with (P10).
 *
 * @param caster the character, whose hand is ignored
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
        String key = Text.fold(caster.name());
        Option<Hand> hand = scene.combat().flatMap(combat -> combat.departed().get(key));
        PlaneswalkerScene next = scene.combat()
                .map(combat -> scene.with(combat.withDeparted(combat.departed().remove(key))))
                .getOrElse(scene);
        return Casters.join(scene.casters(), SpellList.fitted(caster, hand), next::with);
    }

    @Override
    public String describe() {
        return caster.name() + " joins the scene";
    }
}
