package dev.spellwright.fudge;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import org.immutables.value.Value;

/** Everything at one Fudge table: the casters, the lasting effects, and any cast or contest that is not yet decided. */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class FudgeScene implements Scene permits ImmutableFudgeScene {
    /** A caster's place in a contest, so that either contestant's name finds it at once. */
    record Seat(String name, Contest contest) implements Named {}

    FudgeScene() {}

    /** A scene with nothing in it but casters. */
    public static FudgeScene of(FudgeCaster... casters) {
        return of(Arrays.asList(casters));
    }

    /** A scene with nothing in it but casters. */
    public static FudgeScene of(Iterable<FudgeCaster> casters) {
        return of(casters, Roster.empty(), Option.none(), List.empty());
    }

    /** A scene at any moment, as from a save. All that its parts name must be in it, and a held cast counts as paid for. */
    public static FudgeScene of(
            Iterable<FudgeCaster> casters,
            Iterable<Effect> effects,
            Option<HeldCast> heldCast,
            Iterable<Contest> contests) {
        FudgeScene bare =
                ImmutableFudgeScene.create(Roster.ofAll(casters), Roster.ofAll(effects), heldCast, Roster.empty());
        return List.ofAll(contests).foldLeft(bare, FudgeScene::withContest);
    }

    @Override
    public abstract Roster<FudgeCaster> casters();

    /** The lasting effects, oldest first. */
    public abstract Roster<Effect> effects();

    /** The cast that waits for counterspells, if there is one. */
    public abstract Option<HeldCast> heldCast();

    abstract Roster<Seat> seats();

    /** The Power Projections that are proposed or under way, with the one played last at the end. Nobody is in two. */
    public final Seq<Contest> contests() {
        return List.ofAll(seats())
                .filter(seat -> seat.name.equals(seat.contest.challenger()))
                .map(Seat::contest);
    }

    /** The contest that a caster is in, on either side. */
    public final Option<Contest> contestOf(String caster) {
        return seats().find(caster).map(Seat::contest);
    }

    @Override
    public final long parts() {
        long parts = (long) effects().size()
                + seats().size()
                + heldCast().map(held -> held.tried().size()).getOrElse(0);
        for (FudgeCaster caster : casters()) {
            parts += 1L
                    + caster.spells().size()
                    + caster.memorized().size()
                    + caster.data().size();
        }
        return parts;
    }

    /** This scene with a caster in place of the one of their name, or else as one more. */
    public final FudgeScene withCaster(FudgeCaster caster) {
        return withCasters(casters().with(caster));
    }

    /** This scene with other casters, who must include anyone in a held cast or a contest. */
    public final FudgeScene withCasters(Iterable<FudgeCaster> casters) {
        FudgeScene scene = withCasters(Roster.ofAll(casters));
        seats().forEach(seat -> scene.caster("contests", seat.name));
        return scene;
    }

    /** This scene with other lasting effects. */
    public abstract FudgeScene withEffects(Roster<Effect> effects);

    abstract FudgeScene withCasters(Roster<FudgeCaster> casters);

    abstract FudgeScene withHeldCast(Option<HeldCast> heldCast);

    abstract FudgeScene withSeats(Roster<Seat> seats);

    final FudgeScene withContest(Contest contest) {
        return withSeats(seated(seated(seats(), contest.challenger(), contest), contest.rival(), contest));
    }

    final FudgeScene withoutContest(Contest contest) {
        return withSeats(seats().without(contest.challenger()).without(contest.rival()));
    }

    private Roster<Seat> seated(Roster<Seat> seats, String name, Contest contest) {
        caster("contests", name);
        if (seats.contains(name)) {
            throw new InvalidValueException("contests", "must name each caster once, but " + name + " is in twice");
        }
        return seats.with(new Seat(name, contest));
    }

    @Value.Check
    void check() {
        if (heldCast().isDefined()) {
            HeldCast held = heldCast().get();
            FudgeCaster caster = caster("heldCast", held.caster());
            Invariants.known(caster, "heldCast", held.spell());
            held.tried().forEach(counterer -> caster("heldCast", counterer));
            if (!EffectRule.hasRoom(this, caster.spells().get(held.spell()))) {
                throw new InvalidValueException("effects", "must leave room for the held cast's");
            }
        }
    }

    @CanIgnoreReturnValue
    private FudgeCaster caster(String field, String name) {
        return casters()
                .find(name)
                .getOrElseThrow(() -> new InvalidValueException(
                        field, "must name casters in the scene (" + casters().summary() + "), not " + name));
    }
}
