package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.control.Either;

/**
 * Puts a character of the scene last in the order of the combat (P10). A newcomer rolls a d6 for opening spells; one
 * who returns rolls nothing, and has the hand that they left with.
 *
 * @param caster the character's name
 */
public record JoinCombat(String caster) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public JoinCombat {
        requireNonNull(caster, "caster");
    }

    /** The character's entry into the combat. */
    public static JoinCombat of(String caster) {
        return new JoinCombat(caster);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(who -> {
            if (scene.combat().isEmpty()) {
                return Either.left(PlaneswalkerReason.NO_COMBAT.refuse());
            }
            if (scene.isFighting(who)) {
                return Either.left(PlaneswalkerReason.ALREADY_IN_COMBAT.refuse(who.name()));
            }
            return Proceedings.plan(scene.joinedBy(who.name()), now -> {
                now.tell(new PlaneswalkerEvent.JoinedCombat(who.name()));
                if (who.hand().isEmpty()) {
                    Preparation.open(now, who.name());
                }
            });
        });
    }

    @Override
    public String describe() {
        return caster + " joins the combat";
    }
}
