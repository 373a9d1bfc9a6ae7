package dev.spellwright.bluvardy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.immutables.value.Value;

/** A spell or a prayer. What it does is the host's to decide. */
@Value.Immutable(lazyhash = true)
public abstract sealed class BluvardySpell implements Spell permits ImmutableBluvardySpell {
    static final int MAX_LEVEL = 100;

    BluvardySpell() {}

    /** A spell of a level from 1 to 100. */
    public static BluvardySpell of(String name, int level) {
        return builder().name(name).level(level).build();
    }

    /** Starts a spell, which needs a name and a level. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public abstract String name();

    /** The spell's level, from 1 to 100. */
    public abstract int level();

    @Override
    @Value.Default
    public SortedMap<String, String> data() {
        return TreeMap.empty();
    }

    /** The fewest lines that its verse may have: a couplet for every two levels (B7). */
    public final int linesNeeded() {
        return level() + level() % 2;
    }

    /** This spell under another name. */
    public abstract BluvardySpell withName(String name);

    /** This spell at another level. */
    public abstract BluvardySpell withLevel(int level);

    /** This spell with other notes in place of the host's present ones. */
    public final BluvardySpell withData(Map<String, String> data) {
        return withData(copyOf(data));
    }

    abstract BluvardySpell withData(SortedMap<String, String> data);

    /** This spell with one more of the host's notes. */
    public final BluvardySpell withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    /** A host's map may hold nulls or have an order of its own, and a save would keep neither. */
    static SortedMap<String, String> copyOf(Map<String, String> data) {
        SortedMap<String, String> none = TreeMap.empty();
        return data.foldLeft(none, (notes, note) -> Notes.plus(notes, note._1, note._2));
    }

    @Value.Check
    void check() {
        Require.name("name", name());
        Require.range("level", level(), 1, MAX_LEVEL);
    }

    /** Builds a spell, with a setter named like each accessor. */
    public static final class Builder extends ImmutableBluvardySpell.Builder {
        private SortedMap<String, String> notes = TreeMap.empty();

        Builder() {}

        /** Adds one of the host's notes. */
        @CanIgnoreReturnValue
        public Builder data(String key, String value) {
            notes = Notes.plus(notes, key, value);
            return this;
        }

        @Override
        public BluvardySpell build() {
            BluvardySpell spell = super.build();
            return spell.withData(notes.merge(copyOf(spell.data())));
        }
    }
}
