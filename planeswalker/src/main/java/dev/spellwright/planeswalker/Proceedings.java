package dev.spellwright.planeswalker;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.control.Either;
import java.util.function.Consumer;

/** One run of a plan: the scene as the rules change it step by step, with the events and costs so far. */
final class Proceedings {
    private final Roller roller;
    private final Result.Builder result = Result.builder();
    private PlaneswalkerScene scene;
    private List<Cost.Item> newestFirst = List.empty();

    private Proceedings(PlaneswalkerScene scene, Roller roller) {
        this.scene = scene;
        this.roller = roller;
    }

    /** Accepts an action, which always succeeds, with the steps that carry it out. */
    static Either<Refusal, Plan<PlaneswalkerScene, Result>> plan(PlaneswalkerScene scene, Consumer<Proceedings> steps) {
        return Either.right(roller -> {
            Proceedings now = new Proceedings(scene, roller);
            steps.accept(now);
            return new Change<>(
                    now.scene,
                    now.result.cost(new Cost(now.newestFirst.reverse())).build(Outcome.SUCCESS));
        });
    }

    PlaneswalkerScene scene() {
        return scene;
    }

    Combat combat() {
        return scene.combat().get();
    }

    PlaneswalkerCaster caster(String name) {
        return scene.casters().get(name);
    }

    Hand hand(String name) {
        return caster(name).hand().get();
    }

    Roller roller() {
        return roller;
    }

    void tell(Event event) {
        result.event(event);
    }

    void set(PlaneswalkerScene next) {
        scene = next;
    }

    void set(Combat combat) {
        scene = scene.with(combat);
    }

    void set(String name, Hand hand) {
        scene = scene.with(caster(name).holding(hand));
    }

    /** Changes a pool and itemises the change. */
    void setPool(String name, Mana pool, String why) {
        Hand hand = hand(name);
        int lost = hand.pool().total() - pool.total();
        newestFirst =
                newestFirst.prependAll(Cost.of(name, Resource.MANA, lost, why).items());
        set(name, hand.withPool(pool));
    }
}
