package dev.spellwright.bluvardy;

import dev.spellwright.core.Action;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What a caster can do. A spell has one way to be cast, and no other choice names anything. */
final class Choices {
    private Choices() {}

    static Seq<Action<BluvardyScene, ?>> legalActions(BluvardyScene scene, String caster) {
        return scene.casters().contains(caster) ? List.of(NewSession.of()) : List.empty();
    }
}
