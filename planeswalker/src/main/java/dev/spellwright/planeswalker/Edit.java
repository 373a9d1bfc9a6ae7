package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * Replaces the character of the same name, as when their Will or life changes. They keep the hand that they have in
 * the scene, and in combat their list cannot change (P5).
 *
 * @param caster the character as edited, whose hand is ignored
 */
public record Edit(PlaneswalkerCaster caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Edit {
        requireNonNull(caster, "caster");
    }

    /** The change to a character. */
    public static Edit of(PlaneswalkerCaster caster) {
        return new Edit(caster);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Casters.find(scene.casters(), caster.name()).flatMap(before -> {
            if (scene.isFighting(before)
                    && !Names.spelled(before.list(), caster.spells()).equals(caster.list())) {
                return Either.left(PlaneswalkerReason.LIST_LOCKED.refuse(before.name()));
            }
            // The order of turns has the name as it was spelled, and a remainder belongs to the colors that drew it.
            PlaneswalkerCaster after = SpellList.fitted(caster.withName(before.name()), before.hand());
            PlaneswalkerScene next = scene.isTurnOf(before)
                            && !before.colors().sorted().equals(after.colors().sorted())
                    ? scene.with(scene.combat().get().withRemainder(List.empty()))
                    : scene;
            return Casters.edit(scene.casters(), after, next::with);
        });
    }

    @Override
    public String describe() {
        return caster.name() + " is changed";
    }
}
