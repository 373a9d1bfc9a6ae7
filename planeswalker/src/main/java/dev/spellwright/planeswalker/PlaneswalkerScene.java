package dev.spellwright.planeswalker;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import org.immutables.value.Value;

/** The characters at a table, and their combat if there is one. */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class PlaneswalkerScene implements Scene permits ImmutablePlaneswalkerScene {
    PlaneswalkerScene() {}

    /** A scene with no combat. */
    public static PlaneswalkerScene of(PlaneswalkerCaster... casters) {
        return of(Arrays.asList(casters));
    }

    /** A scene with no combat. */
    public static PlaneswalkerScene of(Iterable<PlaneswalkerCaster> casters) {
        return of(casters, Option.none());
    }

    /** A scene at any moment, as from a save. Everyone in the combat has a hand, and with no combat nobody has. */
    public static PlaneswalkerScene of(Iterable<PlaneswalkerCaster> casters, Option<Combat> combat) {
        Roster<PlaneswalkerCaster> roster = Roster.ofAll(casters);
        for (PlaneswalkerCaster caster : roster) {
            if (combat.isEmpty() && caster.hand().isDefined()) {
                throw new InvalidValueException(
                        "hand", "must be absent with no combat, but " + caster.name() + " has one");
            }
        }
        return ImmutablePlaneswalkerScene.of(roster, combat.map(given -> checked(given, roster)));
    }

    private static Combat checked(Combat given, Roster<PlaneswalkerCaster> casters) {
        Seq<String> order = Names.spelled(given.order(), casters);
        for (String name : order) {
            if (casters.find(name).flatMap(PlaneswalkerCaster::hand).isEmpty()) {
                throw new InvalidValueException("order", "must name casters in the scene who have a hand, not " + name);
            }
        }
        Option<String> present = given.departed().keySet().find(casters::contains);
        if (present.isDefined()) {
            throw new InvalidValueException(
                    "departed", "must name only casters who have left the scene, not " + present.get());
        }
        PlaneswalkerCaster current = casters.get(given.current());
        Seq<Color> remainder = current.colors().filter(given.remainder()::contains);
        if (remainder.size() < given.remainder().size()
                || (!remainder.isEmpty() && remainder.equals(current.colors()))) {
            throw new InvalidValueException(
                    "remainder", "must be some but not all of " + current.name() + "'s colors, once each");
        }
        if (!current.pool().contains(ManaDrawRule.oneOfEach(remainder))) {
            throw new InvalidValueException("remainder", "must be in " + current.name() + "'s pool");
        }
        return Combat.of(order, given.turn(), remainder, given.asking(), given.departed());
    }

    @Override
    public abstract Roster<PlaneswalkerCaster> casters();

    /** The combat under way, if any. */
    public abstract Option<Combat> combat();

    /** Counts the entries of lists, the host's notes and the combat's order too. */
    @Override
    public final long parts() {
        long parts = Scene.super.parts();
        for (PlaneswalkerCaster caster : casters()) {
            parts += caster.deck().size() + caster.data().size();
        }
        for (Combat combat : combat()) {
            parts += combat.order().size();
            for (Hand hand : combat.departed().values()) {
                parts += 1 + hand.prepared().size() + hand.deck().size();
            }
        }
        return parts;
    }

    /** Whether a character is in the combat now. Bystanders and those who left it are outside combat. */
    public final boolean isInCombat(String caster) {
        return casters().find(caster).exists(this::isFighting);
    }

    final boolean isFighting(PlaneswalkerCaster caster) {
        return isTurnOf(caster)
                || (combat().isDefined() && combat().get().fighting().contains(caster.name()));
    }

    final boolean isTurnOf(PlaneswalkerCaster caster) {
        return combat().isDefined() && combat().get().current().equals(caster.name());
    }

    abstract PlaneswalkerScene withCasters(Roster<PlaneswalkerCaster> casters);

    abstract PlaneswalkerScene withCombat(Option<Combat> combat);

    final PlaneswalkerScene with(PlaneswalkerCaster caster) {
        return withCasters(casters().with(caster));
    }

    final PlaneswalkerScene with(Combat combat) {
        return withCombat(Option.some(combat));
    }
}
