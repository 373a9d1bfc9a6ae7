package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.crafting.SpellList;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import org.immutables.value.Value;

/** Someone in a Fudge scene (F2). Only the name is required: without Magic they are a target or a bystander. */
@Value.Immutable(lazyhash = true)
@SuppressWarnings("immutables:from") // Only a copy from another system leaves out the spells.
public abstract sealed class FudgeCaster implements Caster permits ImmutableFudgeCaster {
    FudgeCaster() {}

    /** Starts a caster. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public abstract String name();

    /** Reasoning: Fair unless given. */
    @Value.Default
    public Trait reasoning() {
        return Trait.FAIR;
    }

    /** Willpower as it stands, after any losses: Fair unless given. */
    @Value.Default
    public Trait willpower() {
        return Trait.FAIR;
    }

    /** The Magic skill, without which they can use no magic at all. */
    @Value.Default
    public Option<Trait> magic() {
        return Option.none();
    }

    /** The realm that their skill belongs to: Spell unless given. */
    @Value.Default
    public Realm realm() {
        return Realm.SPELL;
    }

    /** The skill of their realm, without which they can neither craft nor memorize. */
    @Value.Default
    public Option<Trait> skill() {
        return Option.none();
    }

    /** The type of spell that they have an affinity with, if any. */
    @Value.Default
    public Option<SpellType> affinity() {
        return Option.none();
    }

    /** The power points left, from 0 to the maximum: 0 unless given. */
    @Value.Default
    public int power() {
        return 0;
    }

    /** The most power that they hold, up to 1,000,000: the power that they were built with, unless given. */
    @Value.Default
    public int maxPower() {
        return power();
    }

    /** What is taken off a backfire's damage, from -1,000 to 1,000: 0 unless given. */
    @Value.Default
    public int defence() {
        return 0;
    }

    /** The spells that they can name. Under Spell Lists these fill their slots, in order. */
    @Override
    @Value.Default
    public Roster<FudgeSpell> spells() {
        return Roster.empty();
    }

    /** Those of their spells that they have memorized. */
    @Value.Default
    public Roster<MemorizedSpell> memorized() {
        return Roster.empty();
    }

    /** The spell that they are crafting, or have crafted and not yet released. A stunned caster has none. */
    @Value.Default
    public Option<Crafting> crafting() {
        return Option.none();
    }

    /** The spell that they are memorizing. */
    @Value.Default
    public Option<Memorizing> memorizing() {
        return Option.none();
    }

    /** Whether they are stunned, which lasts until any time passes. */
    @Value.Default
    public boolean stunned() {
        return false;
    }

    /** The Willpower that comes back after as many weeks of rest, from 0 to 2,000. */
    @Value.Default
    public int willpowerToRegain() {
        return 0;
    }

    /** The days of unbroken rest towards regaining Willpower, from 0 to 1,000,000. */
    @Value.Default
    public int daysRested() {
        return 0;
    }

    /** The days that must pass before they can cast again, from 0 to 1,000,000. */
    @Value.Default
    public int daysWithoutCasting() {
        return 0;
    }

    /** Whether the worst backfire has taken their casting for good. */
    @Value.Default
    public boolean castingLostForGood() {
        return false;
    }

    @Override
    @Value.Default
    public SortedMap<String, String> data() {
        return TreeMap.empty();
    }

    @Override
    public final SortedMap<Resource, Integer> resources() {
        return TreeMap.of(Resource.POWER, power());
    }

    /** How many spells they can hold in memory: Reasoning plus Willpower, and never below 0 (F10). */
    public final int memoryCapacity() {
        return Math.max(0, reasoning().value() + willpower().value());
    }

    /** Whether they have memorized a spell and have its device at hand (F11). */
    public final boolean remembers(String spell) {
        Option<MemorizedSpell> held = memorized().find(spell);
        return held.isDefined() && !held.get().deviceLost();
    }

    /** Whether they hold a spell that is fully crafted and ready for release (F5). */
    public final boolean hasCrafted(String spell) {
        return crafting().isDefined()
                && spells().find(spell)
                        .exists(known -> isNamed(known, crafting().get().spell())
                                && crafting().get().points() >= known.power());
    }

    /** Whether a name, which must be that of one of their spells, is this spell's. */
    final boolean isNamed(FudgeSpell spell, String name) {
        return spells().get(name).name().equals(spell.name());
    }

    /** This caster under another name. */
    public abstract FudgeCaster withName(String name);

    /** This caster with another Reasoning. */
    public abstract FudgeCaster withReasoning(Trait reasoning);

    /** This caster with another Willpower. */
    public abstract FudgeCaster withWillpower(Trait willpower);

    /** This caster with another Magic skill, or none. */
    public abstract FudgeCaster withMagic(Option<Trait> magic);

    /** This caster with a Magic skill. */
    public final FudgeCaster withMagic(Trait magic) {
        return withMagic(Option.some(requireNonNull(magic, "magic")));
    }

    /** This caster in another realm. */
    public abstract FudgeCaster withRealm(Realm realm);

    /** This caster with another realm skill, or none. */
    public abstract FudgeCaster withSkill(Option<Trait> skill);

    /** This caster with a realm skill. */
    public final FudgeCaster withSkill(Trait skill) {
        return withSkill(Option.some(requireNonNull(skill, "skill")));
    }

    /** This caster with another affinity, or none. */
    public abstract FudgeCaster withAffinity(Option<SpellType> affinity);

    /** This caster with an affinity. */
    public final FudgeCaster withAffinity(SpellType affinity) {
        return withAffinity(Option.some(requireNonNull(affinity, "affinity")));
    }

    /** This caster with another amount of power left. */
    public abstract FudgeCaster withPower(int power);

    /** This caster with another maximum, which may not be below the power left. */
    public abstract FudgeCaster withMaxPower(int maxPower);

    /** This caster with another defence. */
    public abstract FudgeCaster withDefence(int defence);

    /** This caster with other spells, which must include any that they have memorized or are working on. */
    public final FudgeCaster withSpells(Iterable<FudgeSpell> spells) {
        return Invariants.consistent(withSpells(Roster.ofAll(spells)));
    }

    /** This caster with a spell in place of the one of its name, or else as one more. */
    public final FudgeCaster withSpell(FudgeSpell spell) {
        return withSpells(spells().with(spell));
    }

    /** This caster without the spell of that name, which they may not have memorized or be working on. */
    public final FudgeCaster withoutSpell(String spell) {
        return Invariants.consistent(withSpells(spells().without(spell)));
    }

    abstract FudgeCaster withSpells(Roster<FudgeSpell> spells);

    /** This caster with other spells in memory. */
    public final FudgeCaster withMemorized(Iterable<MemorizedSpell> memorized) {
        return Invariants.consistent(withMemorized(Roster.ofAll(memorized)));
    }

    /** This caster with a spell out of their memory. */
    public final FudgeCaster withoutMemorized(String spell) {
        return withMemorized(memorized().without(spell));
    }

    abstract FudgeCaster withMemorized(Roster<MemorizedSpell> memorized);

    abstract FudgeCaster withCrafting(Option<Crafting> crafting);

    abstract FudgeCaster withMemorizing(Option<Memorizing> memorizing);

    /** This caster, stunned or not. A stun loses whatever they were crafting. */
    public abstract FudgeCaster withStunned(boolean stunned);

    /** This caster with another amount of Willpower to regain. */
    public abstract FudgeCaster withWillpowerToRegain(int willpowerToRegain);

    /** This caster with another length of rest behind them. */
    public abstract FudgeCaster withDaysRested(int daysRested);

    /** This caster with another wait until they can cast. */
    public abstract FudgeCaster withDaysWithoutCasting(int daysWithoutCasting);

    /** This caster, with their casting lost for good or not. */
    public abstract FudgeCaster withCastingLostForGood(boolean castingLostForGood);

    /** This caster with other notes. */
    public final FudgeCaster withData(Map<String, String> data) {
        return withData(Notes.copyOf(data));
    }

    abstract FudgeCaster withData(SortedMap<String, String> data);

    /** This caster with one more note. */
    public final FudgeCaster withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    @Value.Check
    FudgeCaster check() {
        Invariants.inRange(this);
        return stunned() && crafting().isDefined() ? withCrafting(Option.none()) : this;
    }

    /** Gathers the parts of a caster. */
    public static final class Builder extends ImmutableFudgeCaster.Builder {
        private Seq<FudgeSpell> known = Vector.empty();
        private Seq<MemorizedSpell> held = Vector.empty();
        private SortedMap<String, String> notes = TreeMap.empty();

        Builder() {}

        /** Sets the Magic skill. */
        @CanIgnoreReturnValue
        public Builder magic(Trait magic) {
            return magic(Option.some(requireNonNull(magic, "magic")));
        }

        /** Sets the realm skill. */
        @CanIgnoreReturnValue
        public Builder skill(Trait skill) {
            return skill(Option.some(requireNonNull(skill, "skill")));
        }

        /** Sets the affinity. */
        @CanIgnoreReturnValue
        public Builder affinity(SpellType affinity) {
            return affinity(Option.some(requireNonNull(affinity, "affinity")));
        }

        /** Adds spells. */
        @CanIgnoreReturnValue
        public Builder knows(FudgeSpell... spells) {
            return knows(Arrays.asList(spells));
        }

        /** Adds spells, such as a {@link SpellList}. */
        @CanIgnoreReturnValue
        public Builder knows(Iterable<FudgeSpell> spells) {
            known = known.appendAll(spells);
            return this;
        }

        /** Has one of the spells start in memory, on a kind of device, whatever the limits of F10. */
        @CanIgnoreReturnValue
        public Builder memorized(String spell, String device) {
            held = held.append(MemorizedSpell.of(spell, device));
            return this;
        }

        /** Adds a note of the host's own. */
        @CanIgnoreReturnValue
        public Builder data(String key, String value) {
            notes = Notes.plus(notes, key, value);
            return this;
        }

        @Override
        public FudgeCaster build() {
            FudgeCaster caster = super.build();
            return caster.withData(Notes.copyOf(notes.merge(caster.data())))
                    .withSpells(Roster.ofAll(caster.spells().toSeq().appendAll(known)))
                    .withMemorized(caster.memorized().toSeq().appendAll(held));
        }
    }
}
