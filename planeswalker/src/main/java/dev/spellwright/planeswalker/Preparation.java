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

/** Preparing spells, and discarding down to seven (P6 to P9). */
final class Preparation {
    private static final Pool D6 = Pool.of(1, Die.of(6));

    private Preparation() {}

    /** Gives a newcomer to the combat an empty pool and the top of their list (P6). */
    static void open(Proceedings now, String name) {
        now.set(name, new Hand(Mana.NONE, List.empty(), now.caster(name).list()));
        prepare(now, name, "opening spells");
    }

    /** Settles whether the one whose turn it is prepares more spells (P7). */
    static void decide(Proceedings now, Preparing choice) {
        String name = now.combat().current();
        now.set(now.combat().withAsking(choice == Preparing.ASK));
        switch (choice) {
            case ALWAYS -> prepare(now, name, "spells");
            case ASK -> now.tell(new PlaneswalkerEvent.AskedToPrepare(name));
            case NEVER -> now.tell(new PlaneswalkerEvent.DeclinedToPrepare(name));
        }
    }

    /** Plans a player's answer to the question that their turn waits on. */
    static Either<Refusal, Plan<PlaneswalkerScene, Result>> answer(
            PlaneswalkerScene scene, String name, Preparing choice) {
        return Who.onTurn(scene, name)
                .flatMap(caster -> scene.combat().get().asking()
                        ? Proceedings.plan(scene, now -> decide(now, choice))
                        : Either.left(PlaneswalkerReason.ALREADY_DECIDED.refuse(caster.name())));
    }

    private static void prepare(Proceedings now, String name, String why) {
        int count = now.roll(name, why, D6);
        Hand hand = now.hand(name);
        now.set(name, hand.preparing(count));
        now.tell(new PlaneswalkerEvent.SpellsPrepared(
                name, List.ofAll(hand.upcoming().take(count))));
    }

    /** The spells that a player asks to keep, as the character's list spells them. */
    static Either<Refusal, Seq<String>> chosen(PlaneswalkerCaster caster, Seq<String> keep) {
        if (keep.size() > Hand.LIMIT) {
            return Either.left(PlaneswalkerReason.KEEPS_TOO_MANY.refuse(caster.name(), Hand.LIMIT, keep.size()));
        }
        Seq<String> chosen = Names.spelled(keep, caster.spells());
        Seq<String> absent = Names.minus(chosen, caster.hand().get().prepared());
        return absent.isEmpty() ? Either.right(chosen) : Either.left(notPrepared(caster, absent.head()));
    }

    /** Keeps the chosen spells, and the highest of the others up to seven in all (P8). */
    static void discard(Proceedings now, String name, Seq<String> chosen, SpentSpells rule) {
        Hand hand = now.hand(name);
        Seq<String> discarded = Names.minus(hand.prepared(), chosen).drop(Hand.LIMIT - chosen.size());
        if (!discarded.isEmpty()) {
            now.set(
                    name,
                    hand.keeping(
                            Names.minus(hand.prepared().reverse(), discarded).reverse(), discarded, rule));
            now.tell(new PlaneswalkerEvent.SpellsDiscarded(name, discarded));
        }
    }

    static Refusal notPrepared(PlaneswalkerCaster caster, String spell) {
        return PlaneswalkerReason.NOT_PREPARED.refuse(
                caster.name(), spell, Words.spells(caster.hand().get().prepared()));
    }
}
