package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * Takes a character out of the scene, and first out of the combat as {@link LeaveCombat} does. The combat
 * keeps their hand, in case they come back.
 *
 * @param caster the character's name
 */
public record Leave(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Leave {
        requireNonNull(caster, "caster");
    }

    /** The character's departure. */
    public static Leave of(String caster) {
        return new Leave(caster);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Casters.find(scene.casters(), caster)
                .flatMap(who -> Proceedings.plan(scene, now -> {
                    if (scene.isFighting(who)) {
                        Turns.leave(now, who.name(), List.empty(), rules);
                    }
                    for (Hand hand : now.caster(who.name()).hand()) {
                        now.set(now.combat()
                                .withDeparted(now.combat().departed().put(Text.fold(who.name()), hand)));
                    }
                    now.set(now.scene().with(now.scene().casters().without(who.name())));
                    now.tell(new SceneEvent.Left(who.name()));
                }));
    }

    @Override
    public String describe() {
        return caster + " leaves the scene";
    }
}
