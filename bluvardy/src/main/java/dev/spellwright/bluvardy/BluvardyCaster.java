package dev.spellwright.bluvardy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import org.immutables.value.Value;

/** Someone who casts spells or says prayers (B1 to B3). */
@Value.Immutable(lazyhash = true)
@SuppressWarnings("immutables:from") // Copying from another system's caster leaves out its spells, as it should.
public abstract sealed class BluvardyCaster implements Caster permits ImmutableBluvardyCaster {
    /** The most mana that a caster can have. */
    public static final int MAX_MANA = 1_000_000_000;

    private static final int MAX_LEVEL = 1_000;
    private static final int MAX_ABILITY = 1_000;
    private static final int AVERAGE_ABILITY = 10;
    private static final int MAX_QUARTERS = 4;

    BluvardyCaster() {}

    /** Starts a caster, who needs a name, a class and mana. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public abstract String name();

    /** The caster's class. */
    public abstract CasterClass casterClass();

    /** The caster's level, from 1 to 1,000; by default 1. */
    @Value.Default
    public int level() {
        return 1;
    }

    /** Intelligence, from 0 to 1,000; by default 10. */
    @Value.Default
    public int intelligence() {
        return AVERAGE_ABILITY;
    }

    /** Wisdom, from 0 to 1,000; by default 10. */
    @Value.Default
    public int wisdom() {
        return AVERAGE_ABILITY;
    }

    /** Quarters in the caster's Prime Element, from 0 to 4; by default 0. */
    @Value.Default
    public int quarters() {
        return 0;
    }

    /** Mana left, from 0 to the maximum. */
    public abstract int mana();

    /** The most mana that restoring can bring them to; by default the mana that they were built with. */
    @Value.Default
    public int maxMana() {
        return mana();
    }

    /** The highest spell level as the host gave it, from 0 to 100. If none, it follows the caster's level. */
    @Value.Default
    public Option<Integer> highestSpellLevel() {
        return Option.none();
    }

    /** What the caster wears and carries; by default clothes and no metal. */
    @Value.Default
    public Gear gear() {
        return Gear.NONE;
    }

    @Override
    @Value.Default
    public Roster<BluvardySpell> spells() {
        return Roster.empty();
    }

    @Override
    @Value.Default
    public SortedMap<String, String> data() {
        return TreeMap.empty();
    }

    @Override
    public final SortedMap<Resource, Integer> resources() {
        return TreeMap.of(Resource.MANA, mana());
    }

    /** Wisdom for a Cleric, and Intelligence for the others (B1). */
    public final int primeRequisite() {
        return casterClass() == CasterClass.CLERIC ? wisdom() : intelligence();
    }

    /** The highest level cast without penalty: the one given, or else half the caster's level, rounded up (B2). */
    public final int castsUpToLevel() {
        return highestSpellLevel().isDefined() ? highestSpellLevel().get() : (level() + 1) / 2;
    }

    /** This caster under another name. */
    public abstract BluvardyCaster withName(String name);

    /** This caster in another class. */
    public abstract BluvardyCaster withCasterClass(CasterClass casterClass);

    /** This caster at another level. */
    public abstract BluvardyCaster withLevel(int level);

    /** This caster with another Intelligence. */
    public abstract BluvardyCaster withIntelligence(int intelligence);

    /** This caster with another Wisdom. */
    public abstract BluvardyCaster withWisdom(int wisdom);

    /** This caster with another number of quarters. */
    public abstract BluvardyCaster withQuarters(int quarters);

    /** This caster with another amount of mana, no more than their maximum. */
    public abstract BluvardyCaster withMana(int mana);

    /** This caster with another maximum, no less than their mana. */
    public abstract BluvardyCaster withMaxMana(int maxMana);

    /** This caster with a highest spell level, or with none so that it follows their level. */
    public abstract BluvardyCaster withHighestSpellLevel(Option<Integer> highestSpellLevel);

    /** This caster with a highest spell level that does not follow their level. */
    public final BluvardyCaster withHighestSpellLevel(int highestSpellLevel) {
        return withHighestSpellLevel(Option.some(highestSpellLevel));
    }

    /** This caster with other gear. */
    public abstract BluvardyCaster withGear(Gear gear);

    /** This caster knowing these spells and no others. */
    public final BluvardyCaster withSpells(Iterable<BluvardySpell> spells) {
        return withSpells(Roster.ofAll(spells));
    }

    abstract BluvardyCaster withSpells(Roster<BluvardySpell> spells);

    /** This caster without the spell of that name. */
    public final BluvardyCaster withoutSpell(String spell) {
        return withSpells(spells().without(spell));
    }

    /** This caster knowing one more spell, in place of any of the same name. */
    public final BluvardyCaster withSpell(BluvardySpell spell) {
        return withSpells(spells().with(spell));
    }

    /** This caster with other notes in place of the host's present ones. */
    public final BluvardyCaster withData(Map<String, String> data) {
        return withData(Notes.copyOf(data));
    }

    abstract BluvardyCaster withData(SortedMap<String, String> data);

    /** This caster with one more of the host's notes. */
    public final BluvardyCaster withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    @Value.Check
    void check() {
        Require.name("name", name());
        Require.range("level", level(), 1, MAX_LEVEL);
        Require.range("intelligence", intelligence(), 0, MAX_ABILITY);
        Require.range("wisdom", wisdom(), 0, MAX_ABILITY);
        Require.range("quarters", quarters(), 0, MAX_QUARTERS);
        // Mana comes first, since a maximum that was not given is only a copy of it.
        Require.range("mana", mana(), 0, MAX_MANA);
        Require.range("maxMana", maxMana(), 0, MAX_MANA);
        Require.range("mana", mana(), 0, maxMana());
        Require.range("highestSpellLevel", highestSpellLevel().getOrElse(0), 0, BluvardySpell.MAX_LEVEL);
    }

    /** Builds a caster, with a setter named like each accessor. */
    public static final class Builder extends ImmutableBluvardyCaster.Builder {
        private Vector<BluvardySpell> known = Vector.empty();
        private SortedMap<String, String> notes = TreeMap.empty();

        Builder() {}

        /** Adds spells, whose names must differ. */
        @CanIgnoreReturnValue
        public Builder knows(BluvardySpell... spells) {
            return knows(Arrays.asList(spells));
        }

        /** Adds spells, whose names must differ. */
        @CanIgnoreReturnValue
        public Builder knows(Iterable<BluvardySpell> spells) {
            known = known.appendAll(spells);
            return this;
        }

        /** Sets a highest spell level that does not follow the caster's level. */
        @CanIgnoreReturnValue
        public Builder highestSpellLevel(int highestSpellLevel) {
            return highestSpellLevel(Option.some(highestSpellLevel));
        }

        /** Adds one of the host's notes. */
        @CanIgnoreReturnValue
        public Builder data(String key, String value) {
            notes = Notes.plus(notes, key, value);
            return this;
        }

        @Override
        public BluvardyCaster build() {
            BluvardyCaster caster = super.build();
            return caster.withSpells(Roster.ofAll(caster.spells().toSeq().appendAll(known)))
                    .withData(notes.merge(Notes.copyOf(caster.data())));
        }
    }
}
