package dev.spellwright.planeswalker;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** P5: the list is rearranged only outside combat, and stays in step with the known spells and the hand. */
final class SpellListRule {
    private SpellListRule() {}

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> rearrange(PlaneswalkerScene scene, Rearrange action) {
        return Casters.find(scene.casters(), action.caster()).flatMap(who -> {
            if (scene.isFighting(who)) {
                return Either.left(PlaneswalkerReason.LIST_LOCKED.refuse(who.name()));
            }
            Seq<String> arranged = Names.spelled(action.list(), who.spells());
            Seq<String> missing = Names.minus(who.list(), arranged);
            Seq<String> extra = Names.minus(arranged, who.list());
            if (!missing.isEmpty() || !extra.isEmpty()) {
                return Either.left(PlaneswalkerReason.NOT_THE_SAME_SPELLS.refuse(
                        who.name(), Words.spells(missing), Words.spells(extra)));
            }
            return Plan.done(
                    scene.with(who.withList(arranged)),
                    Result.builder().event(new PlaneswalkerEvent.ListRearranged(who.name())));
        });
    }

    /** Takes in the spells given to a builder, and rejects a list or a hand that names what is not there. */
    static PlaneswalkerCaster completed(PlaneswalkerCaster given, Seq<PlaneswalkerSpell> known) {
        Roster<PlaneswalkerSpell> spells = known.foldLeft(given.spells(), SpellListRule::learn);
        Seq<String> arranged = Names.spelled(given.list(), spells);
        Option<String> unknown = arranged.find(name -> !spells.contains(name));
        if (unknown.isDefined()) {
            throw new InvalidValueException("list", "must name known spells, not " + unknown.get());
        }
        // The copies that a character had already are not the ones that a builder is now given.
        Seq<String> had = arranged.filter(given.spells()::contains);
        Seq<String> learned = had.appendAll(Names.minus(given.spells().toSeq().map(PlaneswalkerSpell::name), had))
                .appendAll(known.map(PlaneswalkerSpell::name));
        Seq<String> list = Names.minus(learned, arranged).prependAll(arranged);
        Require.range("list", list.size(), 0, Roster.MAX_SIZE);
        for (Hand hand : given.hand()) {
            Seq<String> held = hand.prepared().appendAll(hand.upcoming());
            Seq<String> unlisted = Names.minus(Names.spelled(held, spells), list);
            if (!unlisted.isEmpty()) {
                throw new InvalidValueException(
                        "hand", "must hold no more copies of " + unlisted.head() + " than the list has");
            }
        }
        return fitted(given.withSpells(spells).withList(list), given.hand());
    }

    /** The character with a hand, less any copies that their list does not have. */
    static PlaneswalkerCaster fitted(PlaneswalkerCaster caster, Option<Hand> hand) {
        return caster.withHand(hand.map(held -> {
            Seq<String> prepared = Names.within(Names.spelled(held.prepared(), caster.spells()), caster.list());
            Seq<String> rest = Names.minus(caster.list(), prepared);
            return Hand.of(held.pool(), prepared, Names.within(Names.spelled(held.upcoming(), caster.spells()), rest));
        }));
    }

    private static Roster<PlaneswalkerSpell> learn(Roster<PlaneswalkerSpell> spells, PlaneswalkerSpell spell) {
        if (spells.find(spell.name()).exists(other -> !other.equals(spell))) {
            throw new InvalidValueException("spells", "must not have two different spells named " + spell.name());
        }
        return spells.with(spell);
    }
}
