package dev.spellwright.planeswalker;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.HashSet;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The characters at a table, and their combat if there is one. */
public final class PlaneswalkerScene implements Scene {
    private final Roster<PlaneswalkerCaster> casters;
    private final Option<Combat> combat;
    /** The names in the combat's order, so that a cast need not search it. Never iterated. */
    private final HashSet<String> fighting;

    private PlaneswalkerScene(Roster<PlaneswalkerCaster> casters, Option<Combat> combat, HashSet<String> fighting) {
        this.casters = casters;
        this.combat = combat;
        this.fighting = fighting;
    }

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
        if (combat.isDefined()) {
            return inCombat(roster, checked(combat.get(), roster));
        }
        for (PlaneswalkerCaster caster : roster) {
            if (caster.hand().isDefined()) {
                throw new InvalidValueException(
                        "hand", "must be absent with no combat, but " + caster.name() + " has one");
            }
        }
        return atPeace(roster);
    }

    private static Combat checked(Combat given, Roster<PlaneswalkerCaster> casters) {
        Combat combat = given.withOrder(Names.spelled(Names.copyOf("order", given.order()), casters), given.turn());
        Names.requireDistinct("order", combat.order());
        for (String name : combat.order()) {
            if (casters.find(name).flatMap(PlaneswalkerCaster::hand).isEmpty()) {
                throw new InvalidValueException("order", "must name casters in the scene who have a hand, not " + name);
            }
        }
        Seq<Color> colors = casters.get(combat.current()).colors();
        Seq<Color> remainder = combat.remainder();
        if (!remainder.isEmpty()
                && (remainder.size() >= colors.size()
                        || !Names.minus(remainder, colors).isEmpty())) {
            throw new InvalidValueException(
                    "remainder", "must be some but not all of " + combat.current() + "'s colors, once each");
        }
        if (!casters.get(combat.current()).pool().contains(ManaDraw.each(1, remainder))) {
            throw new InvalidValueException("remainder", "must be in " + combat.current() + "'s pool");
        }
        return combat;
    }

    static PlaneswalkerScene atPeace(Roster<PlaneswalkerCaster> casters) {
        return new PlaneswalkerScene(casters, Option.none(), HashSet.empty());
    }

    static PlaneswalkerScene inCombat(Roster<PlaneswalkerCaster> casters, Combat combat) {
        return new PlaneswalkerScene(casters, Option.some(combat), HashSet.ofAll(combat.order()));
    }

    @Override
    public Roster<PlaneswalkerCaster> casters() {
        return casters;
    }

    /** The combat under way, if any. */
    public Option<Combat> combat() {
        return combat;
    }

    /** Whether a character is in the combat now. Bystanders and those who left it are outside combat. */
    public boolean isInCombat(String caster) {
        return casters.find(caster).exists(this::isFighting);
    }

    boolean isFighting(PlaneswalkerCaster caster) {
        return fighting.contains(caster.name());
    }

    boolean isTurnOf(PlaneswalkerCaster caster) {
        return combat.isDefined() && combat.get().current().equals(caster.name());
    }

    PlaneswalkerScene with(Roster<PlaneswalkerCaster> casters) {
        return new PlaneswalkerScene(casters, combat, fighting);
    }

    PlaneswalkerScene with(PlaneswalkerCaster caster) {
        return with(casters.with(caster));
    }

    /** The same people must be in the combat. */
    PlaneswalkerScene with(Combat combat) {
        return new PlaneswalkerScene(casters, Option.some(combat), fighting);
    }

    PlaneswalkerScene joinedBy(String name) {
        Combat now = combat.get();
        return new PlaneswalkerScene(
                casters, Option.some(now.withOrder(now.order().append(name), now.turn())), fighting.add(name));
    }

    /** It must be the turn of someone else, who keeps it. */
    PlaneswalkerScene leftBy(String name) {
        Combat now = combat.get();
        Seq<String> order = now.order().remove(name);
        return new PlaneswalkerScene(
                casters, Option.some(now.withOrder(order, order.indexOf(now.current()))), fighting.remove(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlaneswalkerScene that && combat.equals(that.combat) && casters.equals(that.casters);
    }

    @Override
    public int hashCode() {
        return 31 * casters.hashCode() + combat.hashCode();
    }

    @Override
    public String toString() {
        return "PlaneswalkerScene[casters=" + casters + ", combat=" + combat + "]";
    }
}
