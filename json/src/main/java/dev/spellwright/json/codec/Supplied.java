package dev.spellwright.json.codec;

import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import io.vavr.control.Option;

/** What a document may refer to without holding it: spells by name, and the host's generator. */
public record Supplied(Roster<Spell> spells, Option<Dice> hostDice) {
    public static final Supplied NOTHING = new Supplied(Roster.empty(), Option.none());

    public Supplied withSpells(Iterable<? extends Spell> more) {
        Roster<Spell> all = spells;
        for (Spell spell : more) {
            all = all.with(spell);
        }
        return new Supplied(all, hostDice);
    }
}
