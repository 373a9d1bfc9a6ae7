package dev.spellwright.core.rules;

import dev.spellwright.core.Caster;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.Spell;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/** The rules about casters that every system shares. Each plan takes a function that puts the new roster in a scene. */
public final class Casters {
    private Casters() {}

    /** The caster of that name, or a refusal that lists who is there. */
    public static <C extends Caster> Either<Refusal, C> find(Roster<C> casters, String name) {
        Option<C> found = casters.find(name);
        return found.isDefined()
                ? Either.right(found.get())
                : Either.left(CoreReason.UNKNOWN_CASTER.refuse(name, casters.summary()));
    }

    /** The spell of that name among a caster's own, or a refusal that lists them. */
    public static <P extends Spell> Either<Refusal, P> findSpell(Caster caster, Roster<P> spells, String name) {
        Option<P> found = spells.find(name);
        return found.isDefined()
                ? Either.right(found.get())
                : Either.left(CoreReason.UNKNOWN_SPELL.refuse(caster.name(), name, spells.summary()));
    }

    /** Plans for a caster to join under a name not yet in use. */
    public static <S extends Scene, C extends Caster> Either<Refusal, Plan<S, Result>> join(
            Roster<C> casters, C caster, Function<Roster<C>, S> scene) {
        if (casters.contains(caster.name())) {
            return Either.left(CoreReason.NAME_TAKEN.refuse(caster.name()));
        }
        if (casters.size() == Roster.MAX_SIZE) {
            return Either.left(CoreReason.SCENE_FULL.refuse(Roster.MAX_SIZE));
        }
        return Either.right(done(scene.apply(casters.with(caster)), Cost.NONE, new SceneEvent.Joined(caster.name())));
    }

    /** Plans for a caster to leave. */
    public static <S extends Scene, C extends Caster> Either<Refusal, Plan<S, Result>> leave(
            Roster<C> casters, String name, Function<Roster<C>, S> scene) {
        return find(casters, name)
                .map(caster -> done(scene.apply(casters.without(name)), Cost.NONE, new SceneEvent.Left(caster.name())));
    }

    /** Plans to replace the caster of the same name, itemising any change to their resources. */
    public static <S extends Scene, C extends Caster> Either<Refusal, Plan<S, Result>> edit(
            Roster<C> casters, C caster, Function<Roster<C>, S> scene) {
        return find(casters, caster.name())
                .map(before -> done(
                        scene.apply(casters.with(caster)),
                        difference(before, caster),
                        new SceneEvent.Edited(caster.name())));
    }

    /** How every system describes a caster's joining. */
    public static String joining(String name) {
        return name + " joins the scene";
    }

    /** How every system describes a caster's leaving. */
    public static String leaving(String name) {
        return name + " leaves the scene";
    }

    /** How every system describes an edit. */
    public static String editing(String name) {
        return name + " is changed";
    }

    private static Cost difference(Caster before, Caster after) {
        Cost cost = Cost.NONE;
        for (Resource resource : before.resources().merge(after.resources()).keySet()) {
            int lost = before.resources().getOrElse(resource, 0)
                    - after.resources().getOrElse(resource, 0);
            cost = cost.plus(after.name(), resource, lost, "edit");
        }
        return cost;
    }

    private static <S extends Scene> Plan<S, Result> done(S scene, Cost cost, Event event) {
        return Plan.certain(scene, Result.builder().cost(cost).event(event).build(Outcome.SUCCESS));
    }
}
