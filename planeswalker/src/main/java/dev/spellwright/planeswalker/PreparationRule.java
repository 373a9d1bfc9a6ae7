package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** P6 and P7: preparing spells from the top of the list. */
final class PreparationRule {
    private static final Pool D6 = Pool.of(1, Die.of(6));

    private PreparationRule() {}

    /** Gives a newcomer to the combat an empty pool and the top of their list (P6). */
    static void open(Proceedings now, PlaneswalkerCaster who) {
        // The first to act rolls again, and what that prepares depends on this face, so a preview must follow each.
        int count = now.scene().isTurnOf(who)
                ? now.roller().roll(who.name(), "opening spells", D6)
                : now.roller().rollForDetail(who.name(), "opening spells", D6);
        prepare(now, who.name(), ImmutableHand.of(Mana.NONE, List.empty(), who.deck()), count);
    }

    /** Settles whether the one whose turn it is prepares more spells (P7). */
    static void decide(Proceedings now, String name, Preparing choice) {
        now.set(now.combat().withAsking(choice == Preparing.ASK));
        switch (choice) {
            case ALWAYS -> prepare(now, name, now.hand(name), now.roller().rollForDetail(name, "spells", D6));
            case ASK -> now.tell(new PlaneswalkerEvent.AskedToPrepare(name));
            case NEVER -> now.tell(new PlaneswalkerEvent.DeclinedToPrepare(name));
        }
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> answer(
            PlaneswalkerScene scene, String name, Preparing choice) {
        return Rules.onTurn(scene, name)
                .flatMap(who -> scene.combat().get().asking()
                        ? Proceedings.plan(scene, now -> decide(now, who.name(), choice))
                        : Either.left(PlaneswalkerReason.ALREADY_DECIDED.refuse(who.name())));
    }

    private static void prepare(Proceedings now, String name, Hand hand, int count) {
        Seq<String> next = hand.deck().top(count);
        now.set(name, hand.preparing(next));
        now.tell(new PlaneswalkerEvent.SpellsPrepared(name, next));
    }

    static Refusal notPrepared(PlaneswalkerCaster who, String spell) {
        return PlaneswalkerReason.NOT_PREPARED.refuse(
                who.name(), spell, Words.spells(who.hand().get().prepared()));
    }
}
