package dev.spellwright.fudge;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.immutables.value.Value;

/** Everything at one Fudge table: the casters, the lasting effects, and any cast or contest that is not yet decided. */
@Value.Immutable
@SuppressWarnings("immutables:from") // Only a copy from another system leaves out the casters.
public abstract sealed class FudgeScene implements Scene permits FudgeSceneBuilder.ImmutableFudgeScene {
    FudgeScene() {}

    /** A scene with nothing in it but casters. */
    public static FudgeScene of(FudgeCaster... casters) {
        return of(Arrays.asList(casters));
    }

    /** A scene with nothing in it but casters. */
    public static FudgeScene of(Iterable<FudgeCaster> casters) {
        return builder().casters(Roster.ofAll(casters)).build();
    }

    /** Starts a scene in any state, such as one read from a save. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    @Value.Default
    public Roster<FudgeCaster> casters() {
        return Roster.empty();
    }

    /** The lasting effects, oldest first. */
    @Value.Default
    public Roster<Effect> effects() {
        return Roster.empty();
    }

    /** The cast that waits for counterspells, if there is one. */
    @Value.Default
    public Option<HeldCast> heldCast() {
        return Option.none();
    }

    /** The Power Projections that are proposed or under way. Nobody is in two. */
    @Value.Default
    public Seq<Contest> contests() {
        return List.empty();
    }

    /** The contest that a caster is in, on either side. */
    public final Option<Contest> contestOf(String caster) {
        int position = casters().indexOf(caster);
        return contests()
                .find(contest -> casters().indexOf(contest.challenger()) == position
                        || casters().indexOf(contest.rival()) == position);
    }

    /** This scene with a caster in place of the one of their name, or else as one more. */
    public final FudgeScene withCaster(FudgeCaster caster) {
        // Nobody is removed, so the contests need no second look.
        return withCasters(casters().with(caster));
    }

    /** This scene with other casters, who must include anyone in a held cast or a contest. */
    public final FudgeScene withCasters(Iterable<FudgeCaster> casters) {
        return withCasters(Roster.ofAll(casters)).checkContests();
    }

    abstract FudgeScene withCasters(Roster<FudgeCaster> casters);

    /** This scene with other lasting effects. */
    public abstract FudgeScene withEffects(Roster<Effect> effects);

    /** This scene with another held cast, or none. */
    public abstract FudgeScene withHeldCast(Option<HeldCast> heldCast);

    /** This scene with other contests. */
    public final FudgeScene withContests(Iterable<Contest> contests) {
        return withContests(List.ofAll(contests)).checkContests();
    }

    abstract FudgeScene withContests(Seq<Contest> contests);

    @Value.Check
    void check() {
        if (heldCast().isDefined()) {
            HeldCast held = heldCast().get();
            CasterChecks.known(casters().toSeq().get(positionOf("heldCast", held.caster())), "heldCast", held.spell());
            held.tried().forEach(counterer -> positionOf("heldCast", counterer));
        }
    }

    private FudgeScene checkContests() {
        Set<Integer> contestants = new HashSet<>();
        for (String name : contests().flatMap(contest -> List.of(contest.challenger(), contest.rival()))) {
            if (!contestants.add(positionOf("contests", name))) {
                throw new InvalidValueException("contests", "must name each caster once, but " + name + " is in twice");
            }
        }
        return this;
    }

    private int positionOf(String field, String caster) {
        int position = casters().indexOf(caster);
        if (position < 0) {
            throw new InvalidValueException(
                    field, "must name casters in the scene (" + casters().summary() + "), not " + caster);
        }
        return position;
    }

    /** Gathers the parts of a scene. */
    public static final class Builder extends FudgeSceneBuilder {
        Builder() {}

        @Override
        public FudgeScene build() {
            return super.build().checkContests();
        }
    }
}
