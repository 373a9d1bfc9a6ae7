package dev.spellwright.planeswalker;

import dev.spellwright.core.Drain;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.Payer;
import io.vavr.control.Either;

/** P4: the host adds mana to a pool or drains it. */
final class RestoreRule {
    private static final ManaCost GENERIC = ManaCost.parse("{X}").get();

    private RestoreRule() {}

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> add(PlaneswalkerScene scene, AddMana add) {
        return Rules.inCombat(scene, add.caster())
                .flatMap(who -> add.mana().total() > who.room()
                        ? Either.left(PlaneswalkerReason.POOL_FULL.refuse(who.name(), who.room()))
                        : gain(scene, who, add.mana()));
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> drain(PlaneswalkerScene scene, DrainMana drain) {
        return Rules.inCombat(scene, drain.caster()).flatMap(who -> lose(scene, who, drain.mana()));
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> refill(PlaneswalkerScene scene, Refill refill) {
        return Rules.inCombat(scene, refill.caster())
                .flatMap(who ->
                        gain(scene, who, ManaDrawRule.shared(Math.min(refill.amount(), who.room()), who.colors())));
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> drain(PlaneswalkerScene scene, Drain drain) {
        return Rules.inCombat(scene, drain.caster())
                .flatMap(who -> Payer.of(who.pool())
                        .pay(GENERIC, Math.min(drain.amount(), who.pool().total()))
                        .flatMap(taken -> lose(scene, who, taken.mana())));
    }

    private static Either<Refusal, Plan<PlaneswalkerScene, Result>> gain(
            PlaneswalkerScene scene, PlaneswalkerCaster who, Mana mana) {
        return Proceedings.plan(scene, now -> {
            now.setPool(who.name(), who.pool().plus(mana), "added");
            now.tell(new PlaneswalkerEvent.ManaAdded(who.name(), mana));
        });
    }

    /** Moving the remainder afterwards would dodge the drain. */
    private static Either<Refusal, Plan<PlaneswalkerScene, Result>> lose(
            PlaneswalkerScene scene, PlaneswalkerCaster who, Mana most) {
        Mana left = who.pool().minus(most);
        return Proceedings.plan(ManaDrawRule.settled(scene, who), now -> {
            now.setPool(who.name(), left, "drained");
            now.tell(new PlaneswalkerEvent.ManaDrained(who.name(), who.pool().minus(left)));
        });
    }
}
