package dev.spellwright.planeswalker;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Keeps a character's known spells, their list and their hand in step (P5). */
final class SpellList {
    private SpellList() {}

    /** Takes in the spells given to a builder, and rejects a list or a hand that names what is not there. */
    static PlaneswalkerCaster completed(PlaneswalkerCaster given, Seq<PlaneswalkerSpell> known) {
        Roster<PlaneswalkerSpell> spells = known.foldLeft(given.spells(), SpellList::learn);
        Seq<String> arranged = Names.spelled(Names.copyOf("list", given.list()), spells);
        Option<String> unknown = arranged.find(name -> !spells.contains(name));
        if (unknown.isDefined()) {
            throw new InvalidValueException("list", "must name known spells, not " + unknown.get());
        }
        // The copies that a character had already are not the ones that a builder is now given.
        Seq<String> had = arranged.filter(given.spells()::contains);
        Seq<String> learned = had.appendAll(Names.minus(given.spells().toSeq().map(PlaneswalkerSpell::name), had))
                .appendAll(known.map(PlaneswalkerSpell::name));
        // A linked list, which every hand can share.
        Seq<String> list = Names.minus(learned, arranged).prependAll(arranged);
        Require.range("list", list.size(), 0, Roster.MAX_SIZE);
        for (Hand hand : given.hand()) {
            Seq<String> held = Names.copyOf("hand", hand.prepared().appendAll(hand.upcoming()));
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
            return new Hand(held.pool(), prepared, Names.within(Names.spelled(held.upcoming(), caster.spells()), rest));
        }));
    }

    private static Roster<PlaneswalkerSpell> learn(Roster<PlaneswalkerSpell> spells, PlaneswalkerSpell spell) {
        if (spells.find(spell.name()).exists(other -> !other.equals(spell))) {
            throw new InvalidValueException("spells", "must not have two different spells named " + spell.name());
        }
        return spells.with(spell);
    }
}
