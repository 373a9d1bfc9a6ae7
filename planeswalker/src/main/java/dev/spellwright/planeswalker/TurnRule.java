package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** P8 and P10: a turn ends with a discard down to seven spells, and the next one begins. */
final class TurnRule {
    private TurnRule() {}

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> endTurn(
            Planeswalker rules, PlaneswalkerScene scene, EndTurn action) {
        return Rules.inCombat(scene, action.caster())
                .flatMap(who -> Rules.free(scene, who))
                .flatMap(who -> discards(who, action.keep()))
                .flatMap(discards -> Proceedings.plan(scene, now -> {
                    end(now, discards, rules);
                    begin(now);
                }));
    }

    /** What goes when a player keeps the spells named, and the highest of the others up to seven in all. */
    static Either<Refusal, Seq<String>> discards(PlaneswalkerCaster who, Seq<String> keep) {
        if (keep.size() > Hand.LIMIT) {
            return Either.left(PlaneswalkerReason.KEEPS_TOO_MANY.refuse(who.name(), Hand.LIMIT, keep.size()));
        }
        Seq<String> prepared = who.hand().get().prepared();
        if (keep.isEmpty()) {
            return Either.right(prepared.drop(Hand.LIMIT));
        }
        Seq<String> chosen = Names.spelled(keep, who.spells());
        Seq<String> absent = Names.minus(chosen, prepared);
        return absent.isEmpty()
                ? Either.right(Names.minus(prepared, chosen).drop(Hand.LIMIT - chosen.size()))
                : Either.left(PreparationRule.notPrepared(who, absent.head()));
    }

    /** Ends the turn and points the combat at the next one, which has yet to begin. */
    static void end(Proceedings now, Seq<String> discards, Planeswalker rules) {
        Combat combat = now.combat();
        String name = combat.current();
        if (!discards.isEmpty()) {
            now.set(name, now.hand(name).discarding(discards, rules.spentSpells()));
            now.tell(new PlaneswalkerEvent.SpellsDiscarded(name, discards));
        }
        now.tell(new PlaneswalkerEvent.TurnEnded(name));
        now.set(combat.withTurn((combat.turn() + 1) % combat.order().size()));
    }

    /** Begins the turn that the combat points at: first the mana, then the spells. */
    static void begin(Proceedings now) {
        PlaneswalkerCaster who = now.caster(now.combat().current());
        now.tell(new PlaneswalkerEvent.TurnBegan(who.name()));
        ManaDrawRule.draw(now, who);
        PreparationRule.decide(now, who.name(), who.preparing());
    }
}
