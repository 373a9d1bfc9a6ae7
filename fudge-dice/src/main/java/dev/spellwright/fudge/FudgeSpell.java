package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.crafting.SpellList;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A spell as the GM has priced it (F4). */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class FudgeSpell implements Spell permits ImmutableFudgeSpell {
    /** The most power that a spell needs or a caster holds. */
    public static final int MAX_POWER = 1_000_000;

    FudgeSpell() {}

    /** A spell with no type that is Fair to release and does not last. */
    public static FudgeSpell of(String name, int power, Trait complexity) {
        return ImmutableFudgeSpell.create(
                name, power, complexity, Trait.FAIR, Option.none(), false, Option.none(), TreeMap.empty());
    }

    @Override
    public abstract String name();

    /** The points that crafting it takes and the power that releasing it costs, from 1 to 1,000,000. */
    public abstract int power();

    /** What crafting, memorizing, identifying and dispelling it are rolled against. */
    public abstract Trait complexity();

    /** What its release is rolled against: Fair unless given. */
    public abstract Trait difficulty();

    /** Its type, for affinities: none unless given. */
    public abstract Option<SpellType> type();

    /** Whether it leaves an {@link Effect} in the scene: false unless given. */
    public abstract boolean lasting();

    /** The name of the {@link SpellList} that it came from, if any. */
    public abstract Option<String> list();

    @Override
    public abstract SortedMap<String, String> data();

    /** This spell under another name. */
    public abstract FudgeSpell withName(String name);

    /** This spell with another power. */
    public abstract FudgeSpell withPower(int power);

    /** This spell with another complexity. */
    public abstract FudgeSpell withComplexity(Trait complexity);

    /** This spell with another difficulty. */
    public abstract FudgeSpell withDifficulty(Trait difficulty);

    /** This spell with another type, or none. */
    public abstract FudgeSpell withType(Option<SpellType> type);

    /** This spell with a type. */
    public final FudgeSpell withType(SpellType type) {
        return withType(Option.some(requireNonNull(type, "type")));
    }

    /** This spell, lasting or not. */
    public abstract FudgeSpell withLasting(boolean lasting);

    /** This spell as part of another list, or of none. */
    public abstract FudgeSpell withList(Option<String> list);

    /** This spell with other notes. */
    public final FudgeSpell withData(Map<String, String> data) {
        return withData(Notes.copyOf(data));
    }

    abstract FudgeSpell withData(SortedMap<String, String> data);

    /** This spell with one more note. */
    public final FudgeSpell withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    @Value.Check
    void check() {
        Require.name("name", name());
        Require.range("power", power(), 1, MAX_POWER);
        Invariants.present("type", type());
        list().forEach(list -> Require.name("list", list));
    }
}
