package dev.spellwright.bluvardy;

import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.immutables.value.Value;

/** A spell or a prayer. What it does is the host's to decide. */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class BluvardySpell implements Spell permits ImmutableBluvardySpell {
    static final int MAX_LEVEL = 100;

    BluvardySpell() {}

    /** A spell of a level from 1 to 100. */
    public static BluvardySpell of(String name, int level) {
        return ImmutableBluvardySpell.of(name, level, TreeMap.empty());
    }

    @Override
    public abstract String name();

    /** The spell's level, from 1 to 100. */
    public abstract int level();

    @Override
    public abstract SortedMap<String, String> data();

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
        return withData(Notes.copyOf(data));
    }

    abstract BluvardySpell withData(SortedMap<String, String> data);

    /** This spell with one more of the host's notes. */
    public final BluvardySpell withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    @Value.Check
    void check() {
        Require.name("name", name());
        Require.range("level", level(), 1, MAX_LEVEL);
    }
}
