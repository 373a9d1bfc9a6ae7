package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.SpellType;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A themed list of spells (F19). Each carries the list's name, and takes the list's type if it has none of its own. */
public final class SpellList implements Named, Iterable<FudgeSpell> {
    private final String name;
    private final Option<SpellType> type;
    private final Roster<FudgeSpell> spells;

    private SpellList(String name, Option<SpellType> type, FudgeSpell[] spells) {
        this.name = Require.name("name", name);
        this.type = type;
        this.spells = Roster.ofAll(Vector.of(spells)
                .map(spell ->
                        spell.withList(Option.some(name)).withType(spell.type().orElse(type))));
    }

    /** A list with no type. */
    public static SpellList of(String name, FudgeSpell... spells) {
        return new SpellList(name, Option.none(), spells);
    }

    /** A list whose untyped spells take a type. */
    public static SpellList of(String name, SpellType type, FudgeSpell... spells) {
        return new SpellList(name, Option.some(requireNonNull(type, "type")), spells);
    }

    @Override
    public String name() {
        return name;
    }

    /** The type that its untyped spells took, if any. */
    public Option<SpellType> type() {
        return type;
    }

    /** The spells, ready to be given to a caster. */
    public Roster<FudgeSpell> spells() {
        return spells;
    }

    @Override
    public Iterator<FudgeSpell> iterator() {
        return spells.iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpellList that
                && name.equals(that.name)
                && type.equals(that.type)
                && spells.equals(that.spells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type, spells);
    }

    @Override
    public String toString() {
        return name + ": " + spells.summary();
    }
}
