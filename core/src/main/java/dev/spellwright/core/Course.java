package dev.spellwright.core;

import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A {@link Plan} for a whole game: its scene, and also the host's state and the round. */
interface Course<S extends Scene, R extends Result> {
    /** The state is null in a game with no rules of its own. */
    record End<S extends Scene, R extends Result>(
            S scene, @Nullable Object state, int round, R result) {}

    End<S, R> run(Roller roller);

    default Seq<Check.Terms> tasks() {
        return List.empty();
    }

    /** The course of a game that is only its system. */
    record Bare<S extends Scene, R extends Result>(Plan<S, R> plan, int round) implements Course<S, R> {
        @Override
        public End<S, R> run(Roller roller) {
            Change<S, R> change = plan.run(roller);
            return new End<>(change.scene(), null, round, change.result());
        }

        @Override
        public Seq<Check.Terms> tasks() {
            return plan.tasks();
        }
    }
}
