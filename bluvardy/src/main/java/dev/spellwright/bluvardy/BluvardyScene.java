package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import java.util.Arrays;
import org.immutables.value.Value;

/** One table: its casters, and the couplets that are used up this session. */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class BluvardyScene implements Scene permits ImmutableBluvardyScene {
    BluvardyScene() {}

    /** The start of a session, for casters whose names must differ. */
    public static BluvardyScene of(BluvardyCaster... casters) {
        return of(Arrays.asList(casters));
    }

    /** The start of a session, for casters whose names must differ. */
    public static BluvardyScene of(Iterable<BluvardyCaster> casters) {
        return ImmutableBluvardyScene.of(Roster.ofAll(casters), SpentCouplets.NONE, TreeMap.empty());
    }

    /**
     * A scene from the middle of a session, as from a save. Spent couplets are given by their wordings, for everyone and
     * for each speaker alone. One that is given by its key spoils only the very same words, and other text is rejected.
     */
    public static BluvardyScene of(
            Roster<BluvardyCaster> casters,
            Iterable<String> spentCouplets,
            SortedMap<String, SortedSet<String>> spentBySpeaker) {
        SortedMap<String, SpentCouplets> forOne = TreeMap.empty();
        for (var spent : spentBySpeaker.filterValues(wordings -> !wordings.isEmpty())) {
            String speaker = Text.fold(spent._1);
            if (speaker.isEmpty()) {
                throw new InvalidValueException("spentBySpeaker", "must have a name for each speaker");
            }
            forOne = forOne.put(
                    speaker, forOne.getOrElse(speaker, SpentCouplets.NONE).plus("spentBySpeaker", spent._2));
        }
        return ImmutableBluvardyScene.of(casters, SpentCouplets.NONE.plus("spentCouplets", spentCouplets), forOne);
    }

    @Override
    public abstract Roster<BluvardyCaster> casters();

    abstract SpentCouplets spentForAll();

    /** Names are folded, so that leaving and coming back in capitals frees nothing. */
    abstract SortedMap<String, SpentCouplets> spentForOne();

    /** The {@link Couplet#key keys} of the couplets used up for everyone. Sorts them. */
    public final SortedSet<String> spentCouplets() {
        return spentForAll().keys();
    }

    /**
     * The keys of the couplets used up under {@link CoupletScope#SPEAKER}, by the speaker's name in lower case. Those who
     * have left are still here, in case they come back. Sorts them.
     */
    public final SortedMap<String, SortedSet<String>> spentBySpeaker() {
        return spentForOne().mapValues(SpentCouplets::keys);
    }

    /**
     * The {@link Couplet#wording wordings} of the couplets used up for everyone, which is what a save must keep. One that
     * was spoken under {@link Staleness#SAME_WORDS} has only its key.
     */
    public final SortedSet<String> spentWordings() {
        return spentForAll().wordings();
    }

    /** The same for the couplets used up for each speaker alone. */
    public final SortedMap<String, SortedSet<String>> spentWordingsBySpeaker() {
        return spentForOne().mapValues(SpentCouplets::wordings);
    }

    /** Spent couplets are not counted, since a scene hashes and compares only those that it does not share. */
    @Override
    public final long parts() {
        long parts = 0;
        for (BluvardyCaster caster : casters()) {
            parts += 1L
                    + caster.spells().size()
                    + caster.data().size()
                    + caster.gear().carried().size();
        }
        return parts;
    }

    /** The same session with other casters. */
    public abstract BluvardyScene withCasters(Roster<BluvardyCaster> casters);

    abstract BluvardyScene withSpentForAll(SpentCouplets spent);

    abstract BluvardyScene withSpentForOne(SortedMap<String, SpentCouplets> spent);

    final BluvardyScene withCaster(BluvardyCaster caster) {
        return withCasters(casters().with(caster));
    }
}
