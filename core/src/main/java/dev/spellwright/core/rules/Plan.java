package dev.spellwright.core.rules;

import dev.spellwright.core.Check;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * An action that has passed its checks and needs only dice. Exact odds run a plan once for each branch, so it may depend
 * only on what the roller gives, and may change nothing outside.
 *
 * @param <S> the system's scene
 * @param <R> the action's result
 */
@FunctionalInterface
public interface Plan<S extends Scene, R extends Result> {
    /** Carries out the action. */
    Change<S, R> run(Roller roller);

    /** The checks that it may repeat, such as a task's, which a result does not list and a preview does. */
    default Seq<Check.Terms> tasks() {
        return List.empty();
    }

    /** This plan, telling previews of a check that it may repeat. */
    default Plan<S, R> withTask(Check.Terms terms) {
        Plan<S, R> plan = this;
        return new Plan<>() {
            @Override
            public Change<S, R> run(Roller roller) {
                return plan.run(roller);
            }

            @Override
            public Seq<Check.Terms> tasks() {
                return plan.tasks().append(terms);
            }
        };
    }

    /** Accepts an action that rolls nothing and cannot go wrong. */
    static <S extends Scene> Either<Refusal, Plan<S, Result>> done(S scene, Result.Builder result) {
        return Either.right(certain(scene, result.build(Outcome.SUCCESS)));
    }

    /** The plan of an action that rolls nothing. */
    static <S extends Scene, R extends Result> Plan<S, R> certain(S scene, R result) {
        Change<S, R> change = new Change<>(scene, result);
        return roller -> change;
    }
}
