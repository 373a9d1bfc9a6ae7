package dev.spellwright.bluvardy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
        return builder().casters(Roster.ofAll(casters)).build();
    }

    /** Starts a scene from the middle of a session, as a saved game does. */
    public static Builder builder() {
        return new Builder();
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

    /** Builds a scene. Each part is empty unless it is set. */
    public static final class Builder {
        private Roster<BluvardyCaster> casters = Roster.empty();
        private SpentCouplets forAll = SpentCouplets.NONE;
        private SortedMap<String, SpentCouplets> forOne = TreeMap.empty();

        private Builder() {}

        /** Sets the casters. */
        @CanIgnoreReturnValue
        public Builder casters(Roster<BluvardyCaster> casters) {
            this.casters = casters;
            return this;
        }

        /**
         * Adds couplets that are used up for everyone, and rejects text that is neither a wording nor a key. A couplet
         * given by its key spoils only the very same words.
         */
        @CanIgnoreReturnValue
        public Builder spentCouplets(Iterable<String> wordings) {
            wordings.forEach(text -> forAll = forAll.plus(Wording.parse("spentCouplets", text)));
            return this;
        }

        /** The same for couplets that are used up for each speaker alone. */
        @CanIgnoreReturnValue
        public Builder spentBySpeaker(SortedMap<String, SortedSet<String>> wordings) {
            wordings.forEach((name, texts) -> texts.forEach(text -> {
                String speaker = Text.fold(name);
                if (speaker.isEmpty()) {
                    throw new InvalidValueException("spentBySpeaker", "must have a name for each speaker");
                }
                forOne = forOne.put(
                        speaker,
                        forOne.getOrElse(speaker, SpentCouplets.NONE).plus(Wording.parse("spentBySpeaker", text)));
            }));
            return this;
        }

        /** The scene. */
        public BluvardyScene build() {
            return ImmutableBluvardyScene.of(casters, forAll, forOne);
        }
    }
}
