package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * B9 to B11: the keys of the couplets used up this session. They are hashed, so that a long session does not slow a cast,
 * and sorted only for those who ask to see them.
 *
 * @param hash the sum of the entries' hashes, kept as they are added because exact odds hash every scene
 * @param table those used up for everyone
 * @param personal those used up for one speaker
 */
record SpentCouplets(int hash, HashSet<String> table, HashSet<Spoken> personal) {
    static final SpentCouplets NONE = new SpentCouplets(0, HashSet.empty(), HashSet.empty());

    private static final String LETTERS = "([a-z0-9\\P{ASCII}]+)";
    private static final Pattern KEY = Pattern.compile(LETTERS + "/" + LETTERS);

    /** The name is folded, so that leaving and coming back in capitals frees nothing. */
    record Spoken(String speaker, String key) {
        static Spoken by(String speaker, String key) {
            return new Spoken(Text.fold(speaker), key);
        }
    }

    static SpentCouplets of(Iterable<String> table, SortedMap<String, SortedSet<String>> bySpeaker) {
        SpentCouplets spent = NONE;
        for (String key : table) {
            spent = spent.plus(requireKey("spentCouplets", key));
        }
        for (Tuple2<String, SortedSet<String>> speaker : bySpeaker) {
            for (String key : speaker._2) {
                spent = spent.plus(
                        Spoken.by(Require.name("spentBySpeaker", speaker._1), requireKey("spentBySpeaker", key)));
            }
        }
        return spent;
    }

    private static String requireKey(String field, String key) {
        Matcher lines = KEY.matcher(key);
        if (!lines.matches() || lines.group(1).compareTo(lines.group(2)) > 0) {
            throw new InvalidValueException(
                    field, "must hold couplet keys such as kindlelight/outofnight, but has " + VerseRule.quote(key));
        }
        return key;
    }

    boolean contains(Couplet couplet, String speaker) {
        return table.contains(couplet.key())
                || (!personal.isEmpty() && personal.contains(Spoken.by(speaker, couplet.key())));
    }

    SpentCouplets plus(Verse verse, String speaker, CoupletScope scope) {
        SpentCouplets spent = this;
        for (Couplet couplet : verse.couplets()) {
            spent = scope == CoupletScope.TABLE
                    ? spent.plus(couplet.key())
                    : spent.plus(Spoken.by(speaker, couplet.key()));
        }
        return spent;
    }

    private SpentCouplets plus(String key) {
        HashSet<String> more = table.add(key);
        return more.size() == table.size() ? this : new SpentCouplets(hash + key.hashCode(), more, personal);
    }

    private SpentCouplets plus(Spoken spoken) {
        HashSet<Spoken> more = personal.add(spoken);
        return more.size() == personal.size() ? this : new SpentCouplets(hash + spoken.hashCode(), table, more);
    }

    SortedMap<String, SortedSet<String>> bySpeaker() {
        SortedMap<String, SortedSet<String>> sorted = TreeMap.empty();
        for (Spoken spoken : personal) {
            SortedSet<String> keys = sorted.getOrElse(spoken.speaker, TreeSet.empty());
            sorted = sorted.put(spoken.speaker, keys.add(spoken.key));
        }
        return sorted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpentCouplets that
                && hash == that.hash
                && table.equals(that.table)
                && personal.equals(that.personal);
    }

    @Override
    public String toString() {
        return TreeSet.ofAll(table).mkString("[", ", ", "] ") + bySpeaker();
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
