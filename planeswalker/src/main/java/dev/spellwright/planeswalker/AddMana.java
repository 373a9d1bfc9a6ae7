package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.control.Either;

/**
 * Adds mana of any kind to the pool of a character in combat, on anyone's turn, as a spell's effect might (P4).
 *
 * @param caster the character's name
 * @param mana what to add
 */
public record AddMana(String caster, Mana mana) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public AddMana {
        requireNonNull(caster, "caster");
        requireNonNull(mana, "mana");
    }

    /** So much more mana for a character. */
    public static AddMana of(String caster, Mana mana) {
        return new AddMana(caster, mana);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Who.inCombat(scene, caster).flatMap(who -> {
            int room = Mana.MAX - who.pool().total();
            if (mana.total() > room) {
                return Either.left(PlaneswalkerReason.POOL_FULL.refuse(who.name(), room));
            }
            return Proceedings.plan(scene, now -> {
                now.setPool(who.name(), who.pool().plus(mana), "added");
                now.tell(new PlaneswalkerEvent.ManaAdded(who.name(), mana));
            });
        });
    }

    @Override
    public String describe() {
        return caster + " gains " + mana;
    }
}
