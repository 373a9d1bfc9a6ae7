package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.control.Either;

/**
 * Takes mana from the pool of a character in combat, on anyone's turn, as a spell's effect might (P4).
 *
 * @param caster the character's name
 * @param mana the most to take of each kind; a pool with less loses what it has
 */
public record DrainMana(String caster, Mana mana) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public DrainMana {
        requireNonNull(caster, "caster");
        requireNonNull(mana, "mana");
    }

    /** So much less mana for a character. */
    public static DrainMana of(String caster, Mana mana) {
        return new DrainMana(caster, mana);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Who.inCombat(scene, caster)
                .flatMap(who -> Proceedings.plan(scene, now -> {
                    Mana left = who.pool().minus(mana);
                    now.setPool(who.name(), left, "drained");
                    // Moving the remainder afterwards would dodge the drain.
                    if (scene.isTurnOf(who)) {
                        now.set(now.combat().withRemainder(List.empty()));
                    }
                    now.tell(new PlaneswalkerEvent.ManaDrained(
                            who.name(), who.pool().minus(left)));
                }));
    }

    @Override
    public String describe() {
        return caster + " loses up to " + mana;
    }
}
