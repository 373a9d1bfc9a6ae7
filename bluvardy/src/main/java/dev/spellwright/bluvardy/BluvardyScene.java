package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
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

    abstract SpentCouplets spent();

    /** The {@link dev.spellwright.bluvardy.verse.Couplet#key keys} of the couplets used up for everyone. Sorts them. */
    public final SortedSet<String> spentCouplets() {
        return TreeSet.ofAll(spent().table());
    }

    /**
     * The keys of the couplets used up under {@link CoupletScope#SPEAKER}, by the speaker's name in lower case. Those who
     * have left are still here, in case they come back. Sorts them.
     */
    public final SortedMap<String, SortedSet<String>> spentBySpeaker() {
        return spent().bySpeaker();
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

    abstract BluvardyScene withSpent(SpentCouplets spent);

    final BluvardyScene withCaster(BluvardyCaster caster) {
        return withCasters(casters().with(caster));
    }

    /** Builds a scene. Each part is empty unless it is set. */
    public static final class Builder {
        private Roster<BluvardyCaster> casters = Roster.empty();
        private Iterable<String> spentCouplets = TreeSet.empty();
        private SortedMap<String, SortedSet<String>> spentBySpeaker = TreeMap.empty();

        private Builder() {}

        /** Sets the casters. */
        @CanIgnoreReturnValue
        public Builder casters(Roster<BluvardyCaster> casters) {
            this.casters = casters;
            return this;
        }

        /** Sets the keys of the couplets used up for everyone. */
        @CanIgnoreReturnValue
        public Builder spentCouplets(Iterable<String> spentCouplets) {
            this.spentCouplets = requireNonNull(spentCouplets, "spentCouplets");
            return this;
        }

        /** Sets the keys of the couplets used up for each speaker alone. */
        @CanIgnoreReturnValue
        public Builder spentBySpeaker(SortedMap<String, SortedSet<String>> spentBySpeaker) {
            this.spentBySpeaker = requireNonNull(spentBySpeaker, "spentBySpeaker");
            return this;
        }

        /** The scene. Text that is not a couplet's key is rejected. */
        public BluvardyScene build() {
            return ImmutableBluvardyScene.of(casters, SpentCouplets.of(spentCouplets, spentBySpeaker));
        }
    }
}
