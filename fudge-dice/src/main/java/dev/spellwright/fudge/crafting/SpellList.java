package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.SpellType;
import io.vavr.control.Option;
import java.util.Iterator;

/**
 * A themed list of spells (F19), ready to be given to a caster.
 *
 * @param name the name that each of its spells carries
 * @param type the type that its untyped spells take, if any
 * @param spells the spells
 */
public record SpellList(String name, Option<SpellType> type, Roster<FudgeSpell> spells)
        implements Named, Iterable<FudgeSpell> {
    /** Gives the spells the list's name and type. */
    public SpellList {
        Require.name("name", name);
        spells = Roster.ofAll(spells.toSeq()
                .map(spell ->
                        spell.withList(Option.some(name)).withType(spell.type().orElse(type))));
    }

    /** A list with no type. */
    public static SpellList of(String name, FudgeSpell... spells) {
        return new SpellList(name, Option.none(), Roster.of(spells));
    }

    /** A list whose untyped spells take a type. */
    public static SpellList of(String name, SpellType type, FudgeSpell... spells) {
        return new SpellList(name, Option.some(requireNonNull(type, "type")), Roster.of(spells));
    }

    @Override
    public Iterator<FudgeSpell> iterator() {
        return spells.iterator();
    }

    @Override
    public String toString() {
        return name + ": " + spells.summary();
    }
}
