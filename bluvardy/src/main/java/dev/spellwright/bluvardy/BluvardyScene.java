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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One table: its casters, and the couplets that are used up this session. */
public final class BluvardyScene implements Scene {
    private final Roster<BluvardyCaster> casters;
    private final SpentCouplets spent;

    BluvardyScene(Roster<BluvardyCaster> casters, SpentCouplets spent) {
        this.casters = requireNonNull(casters, "casters");
        this.spent = spent;
    }

    /** The start of a session, for casters whose names must differ. */
    public static BluvardyScene of(BluvardyCaster... casters) {
        return of(Arrays.asList(casters));
    }

    /** The start of a session, for casters whose names must differ. */
    public static BluvardyScene of(Iterable<BluvardyCaster> casters) {
        return new BluvardyScene(Roster.ofAll(casters), SpentCouplets.NONE);
    }

    /** Starts a scene from the middle of a session, as a saved game does. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Roster<BluvardyCaster> casters() {
        return casters;
    }

    /** The {@link dev.spellwright.bluvardy.verse.Couplet#key keys} of the couplets used up for everyone. Sorts them. */
    public SortedSet<String> spentCouplets() {
        return TreeSet.ofAll(spent.table());
    }

    /**
     * The keys of the couplets used up under {@link CoupletScope#SPEAKER}, by the speaker's name in lower case. Those who
     * have left are still here, in case they come back. Sorts them.
     */
    public SortedMap<String, SortedSet<String>> spentBySpeaker() {
        return spent.bySpeaker();
    }

    /** The same session with other casters. */
    public BluvardyScene withCasters(Roster<BluvardyCaster> casters) {
        return new BluvardyScene(casters, spent);
    }

    SpentCouplets spent() {
        return spent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BluvardyScene that && spent.equals(that.spent) && casters.equals(that.casters);
    }

    @Override
    public int hashCode() {
        return Objects.hash(casters, spent);
    }

    @Override
    public String toString() {
        return "BluvardyScene{casters=" + casters + ", spentCouplets="
                + spentCouplets().mkString("[", ", ", "]") + ", spentBySpeaker=" + spentBySpeaker() + "}";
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
            return new BluvardyScene(casters, SpentCouplets.of(spentCouplets, spentBySpeaker));
        }
    }
}
